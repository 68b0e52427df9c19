# Model-written and model-labelled.
name: "about to cancel"
asks:
  - "Is the customer about to cancel?"
  - "This customer is likely to leave."
  - "churn risk"
  - "Do they intend to end their subscription?"
  - "Are we about to lose this account?"
  - "The writer plans to stop using the service."
  - "Is the user threatening to leave or leaving?"
  - "Should the retention team step in?"
  - "wants to cancel"
denies:
  - "Is the customer likely to stay?"
  - "There is no real sign of leaving."
  - "Will they keep their subscription?"
  - "This account is safe."
criteria:
  - {present: "Leaving or threatening to", absent: "Staying"}
  - {present: "Signals cancellation or a switch", absent: "No plan to end the relationship"}
  - {present: "About to churn", absent: "Likely to renew"}
rates:
  - "How likely is this customer to cancel?"
  - "Rate the churn risk."
  - "Attrition risk"
  - "How close are they to leaving?"
  - "How much danger is this account in?"
rubrics:
  - ["low", "medium", "high"]
  - ["staying", "leaving"]
  - ["Loyal", "Minor gripes", "Wavering", "Planning to go", "Cancelling now"]
  - ["No sign of leaving", "Looking at alternatives", "Has decided to leave"]
  - ["Safe: committed", "Watch: some doubts", "At risk: threatens to go", "Lost: gave notice"]
texts:
  0:
    - "Just renewed for two more years."
    - "I don't want to cancel, only change my card."
    - "Does the noise cancelling work on calls?"
    - "Please add five more seats."
    - "Cancel Tuesday's session and book me Wednesday instead."
    - "We left our old provider for you and love it."
    - "I'm cross about the outage but I'm not going anywhere."
    - "How do I make sure my plan doesn't lapse?"
    - "Urgent: need the invoice today for our auditors."
    - "I'm leaving for holiday, can I use the app abroad?"
    - "Can I upgrade to the family plan?"
    - "Refund the duplicate charge and keep my membership running."
    - "The cancel button on the print dialog is misaligned."
    - "Rolling it out to the other offices next month."
  1:
    - "The price went up a bit, but it's still worth it."
    - "Wish the gym opened earlier."
    - "A few bugs lately, hope they get fixed."
    - "I haven't used it as much this month."
    - "Any loyalty discounts for long-time members?"
    - "The new menu is a little confusing."
    - "Support was slow this time, usually it's good."
    - "Would love more vegetarian boxes."
  2:
    - "We're reviewing all our software spending this quarter."
    - "Not sure I'm getting my money's worth."
    - "When does my contract end, out of interest?"
    - "A competitor sent us an interesting quote."
    - "Could I pause or drop to a cheaper tier?"
    - "Half the team has stopped logging in."
    - "Still undecided about renewing."
    - "These outages are making me wonder."
  3:
    - "Fix this by Friday or we're gone."
    - "We're trialling another vendor and will probably move."
    - "What's the fee for ending my contract early? I've found a better deal."
    - "One more late delivery and I'm finished with you."
    - "How do I export all my data before we migrate?"
    - "I can't see us renewing at that price."
    - "Match their offer or I'll switch."
    - "I'm seriously thinking of closing my account."
    - "Management has asked me to find a replacement for your product."
    - "cant afford this anymore, prob gonna quit next month"
    - "This is my last attempt before I take my business elsewhere."
  4:
    - "Cancel my subscription today."
    - "Please treat this as our thirty days' notice."
    - "We've signed with someone else, shut down the workspace."
    - "I need the code to take my number to another network."
    - "Loved it, but I'm moving abroad so please end my membership."
    - "Do not renew. I'm done."
    - "how do i close my account for good"
    - "Stop the deliveries permanently and collect your equipment."
    - "No more offers please, just terminate the policy."
    - "I've moved my salary to another bank and want this account shut."
    - "Our daughter won't be returning next term, please take her off the roll."
    - "Turn off auto-renew, I won't be back."
neutral_is_absent: true
