# Model-written and model-labelled.
name: "suspicious or fraudulent"
asks:
  - "Is this suspicious?"
  - "This looks like fraud."
  - "fraud"
  - "Are there signs of a scam or deception?"
  - "Should the fraud team review this?"
  - "Something dishonest seems to be going on."
  - "Does this raise red flags?"
  - "Is the activity likely illegitimate?"
denies:
  - "Does this look legitimate?"
  - "Nothing much seems fishy."
  - "Is this ordinary, honest activity?"
  - "There is no real sign of fraud."
criteria:
  - {present: "Shows signs of fraud", absent: "Looks legitimate"}
  - {present: "Deceptive or highly irregular", absent: "Ordinary and explainable"}
  - {present: "Hold for investigation", absent: "Let it through"}
rates:
  - "How suspicious is this?"
  - "Rate the fraud risk."
  - "Fraud likelihood"
  - "How fishy does it look?"
  - "How strong are the red flags?"
rubrics:
  - ["low", "medium", "high"]
  - ["legitimate", "questionable", "fraudulent"]
  - ["clean", "suspicious"]
  - ["Normal", "Slightly unusual", "Worth a look", "Probably fraud", "Blatant fraud"]
  - ["Approve: nothing odd", "Review: some warning signs", "Decline: clear deception"]
texts:
  0:
    - "Weekly grocery payment at the usual shop, chip and PIN."
    - "Fraud awareness training is on Tuesday."
    - "Invoice matches the purchase order and delivery note."
    - "Login from the usual laptop at home."
    - "Your prices are daylight robbery!"
    - "Salary credited from the same employer as always."
    - "I checked and that charge was mine after all."
    - "Returned one shirt with receipt and tags."
    - "Need my order urgently, it's for a birthday."
    - "Happy to meet at the shop so you can test it before paying."
    - "The novel is about a con artist."
    - "Rent paid by standing order."
    - "The audit found no irregularities."
    - "Can I get a copy of my statement?"
  1:
    - "Card used abroad, matching a travel notice."
    - "Login from a new phone, passed two-factor."
    - "Slightly bigger order than usual just before the holidays."
    - "Gift shipped to a different address in the same town."
    - "One wrong password, then the right one."
    - "Expense claim lacks a receipt for a 4.00 coffee."
    - "Customer changed surname and sent the marriage certificate."
    - "Second return this year from a long-time buyer."
  2:
    - "New account ordered two laptops with overnight shipping."
    - "Login at 3am from a city we haven't seen before."
    - "Claim filed three weeks after the policy started."
    - "Several invoices from this vendor are round numbers."
    - "The seller has no reviews and the price is rather low."
    - "Billing country and delivery country differ."
    - "Dormant account suddenly received a large deposit."
    - "Third lost parcel claim this year."
  3:
    - "Our bank details have changed, pay today and don't call to confirm."
    - "Nine cash deposits just under the reporting limit in a week."
    - "Card used in two countries ten minutes apart."
    - "I'm abroad so can't show the flat, but wire the deposit and I'll post keys."
    - "Password, email and phone changed, then a full withdrawal requested."
    - "The vendor's address is the approving manager's home."
    - "Hi Mum, new number, can you send 900 right now?"
    - "Fifty five-star reviews in an hour, all worded alike."
    - "The damage photos are dated before the accident."
    - "I'll overpay by cheque and you forward the rest to my mover."
    - "Payslip fonts don't match and the employer can't be found."
    - "Guaranteed 20% monthly returns, just recruit two friends."
  4:
    - "This is the CEO. Buy gift cards, send me the codes and tell nobody."
    - "400 different cards tried from one device in five minutes."
    - "Bank security here, read me your PIN and move your money to our safe account."
    - "Just say it never arrived and keep both, I do it every time."
    - "Wages are going to six employees who don't exist."
    - "The same passport photo appears under twelve names."
    - "Backdate the invoice and double it, we'll split the difference."
    - "He staged the crash and the witnesses were paid."
    - "Pension is still being drawn with a signature of a man who died years ago."
    - "Pay the release fee and your lottery winnings will follow."
    - "The clinic billed for 300 operations that never took place."
    - "She forged the owner's signature and sold the house."
neutral_is_absent: true
