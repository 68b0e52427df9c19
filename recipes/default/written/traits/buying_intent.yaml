# Model-written and model-labelled.
name: "buying intent"
asks:
  - "Does this person want to buy?"
  - "The writer is ready to purchase."
  - "buying intent"
  - "Is this a hot sales lead?"
  - "Are they close to placing an order?"
  - "The prospect intends to spend money with us."
  - "Is a purchase likely soon?"
  - "Should sales follow up to close the deal?"
denies:
  - "Is a purchase unlikely for now?"
  - "The writer is not ready to buy."
  - "Is this a cold lead or no lead at all?"
  - "There is no real intent to purchase."
criteria:
  - {present: "Plans to purchase", absent: "No plan to purchase"}
  - {present: "Ready to order or negotiating terms", absent: "Browsing, declining or here for something else"}
  - {present: "A sales opportunity", absent: "Not a sales opportunity"}
rates:
  - "How strong is the intent to buy?"
  - "Score this lead."
  - "Purchase intent"
  - "How close are they to ordering?"
  - "How likely is a sale?"
rubrics:
  - ["cold", "warm", "hot"]
  - ["Not interested", "Browsing", "Comparing", "Negotiating", "Ordering"]
  - ["low", "medium", "high"]
  - ["no intent", "clear intent"]
  - ["None: not a buyer", "Early: just curious", "Active: weighing options", "Ready: wants to pay"]
texts:
  0:
    - "Not interested, take me off your list."
    - "I don't buy that explanation."
    - "I'm a student researching pricing for an essay."
    - "The kettle I bought last year is leaking."
    - "Are you hiring sales staff?"
    - "We just signed with another vendor."
    - "I'd like to sell you our cleaning services."
    - "I want to return this and get my money back."
    - "Beautiful car, but I'll never buy one."
    - "In order to log in, do I need the code?"
    - "Can you buy me some time with the boss?"
    - "Help, my account is locked and I need in now!"
    - "We have no budget and no need for this."
  1:
    - "Just looking, thanks very much."
    - "Maybe one day when I have a bigger garden."
    - "Cool product, how does it work?"
    - "Signed up for the newsletter to keep an eye on things."
    - "Might be relevant for us in a few years."
    - "That sofa is pretty, saving it to my dream board."
    - "Saw your stand at the fair, what do you do?"
    - "Downloaded the white paper out of curiosity."
  2:
    - "How does your plan compare with the others on the market?"
    - "We're gathering options for next year's budget."
    - "What would it roughly cost for twenty users?"
    - "Torn between this camera and keeping my old one."
    - "Could we get a demo sometime?"
    - "Does it come in oak? Might suit our hall."
    - "Thinking about an e-bike, what's the range?"
    - "Is there a trial so I can see if it fits?"
  3:
    - "Budget's approved, please send a formal quote for 80 licences."
    - "If you can deliver by Friday I'll take two."
    - "Knock off 5% and we have a deal."
    - "You're our first choice, we only need the security form."
    - "Is the flat still available? I have the deposit ready."
    - "I need a new boiler this week, when could you fit one?"
    - "Do you have it in a 10? I'll come by this afternoon."
    - "We plan to order this month, what are the payment terms?"
    - "Test drive went well, let's talk financing."
    - "Trial's been great and we want to move to paid."
    - "Can you hold one for me until payday?"
  4:
    - "I'll take it, where do I pay?"
    - "Send the contract and I'll sign today."
    - "Purchase order attached for 500 units."
    - "Put me down for three tickets."
    - "shut up and take my money lol, link?"
    - "Please upgrade us to Enterprise and bill the card on file."
    - "I'd like to order the large one in grey."
    - "Sold! I can collect tonight with cash."
    - "We accept your quote, go ahead."
    - "Card in hand, but checkout won't load. Can I pay by phone?"
    - "Book the sea view room for those dates and charge me now."
    - "Two dozen roses for delivery tomorrow, please."
neutral_is_absent: true
