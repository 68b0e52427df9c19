# Model-written and model-labelled.
name: "polite"
asks:
  - "Is this polite?"
  - "The writer is courteous."
  - "polite"
  - "Does the sender show good manners?"
  - "Is the tone respectful and considerate?"
  - "The message is graciously worded."
  - "Is the person being nice about it?"
  - "Is it tactfully put?"
denies:
  - "Is this rude?"
  - "The writer is discourteous."
  - "Does the tone lack manners?"
  - "impolite"
  - "Is the message brusque or disrespectful?"
criteria:
  - {present: "Courteous and considerate", absent: "Rude or brusque"}
  - {present: "Uses good manners", absent: "Dismissive or demanding"}
  - {present: "Respectful wording", absent: "Disrespectful wording"}
rates:
  - "How polite is this?"
  - "Rate the courtesy."
  - "Politeness"
  - "How respectful is the tone?"
  - "How good are the writer's manners?"
rubrics:
  - ["rude", "neutral", "polite"]
  - ["very rude", "curt", "plain", "courteous", "extremely gracious"]
  - ["low", "medium", "high"]
  - ["impolite", "polite"]
  - ["Offensive: shows contempt", "Blunt: no niceties", "Civil: ordinary manners", "Warm: goes out of the way to be kind"]
texts:
  0:
    - "Shut up and do your job."
    - "Oh please, spare me your pathetic excuses."
    - "Move it, you're in my way."
    - "Thanks for nothing, genius."
    - "Are you deaf? I said no ice."
    - "I don't care what you think, get lost."
    - "With all due respect, you're a fool."
    - "Give me the damn file."
    - "Who let this amateur in the meeting?"
    - "Learn to read before you email me."
    - "Kindly take your stupid idea elsewhere."
    - "Oi, waiter, hurry the hell up."
  1:
    - "Send it. Now. I'm waiting."
    - "Wrong. Do it again."
    - "Not my problem, ask someone else."
    - "I already told you that."
    - "Just answer the question."
    - "Why isn't this done yet?"
    - "Don't bother me with this."
    - "Yeah, whatever, fine then."
    - "Read the manual next time."
    - "Skip the chat and get on with it."
  2:
    - "The meeting is at three."
    - "I need a copy of the invoice."
    - "Where is platform six?"
    - "Report attached, figures on page two."
    - "Table for four at eight."
    - "The printer is out of toner."
    - "I'll be in on Thursday."
    - "Is this available in blue?"
  3:
    - "Could you send the file, please?"
    - "Hi, thanks for getting back to me."
    - "Sorry, I think this seat is mine."
    - "Would you mind closing the window?"
    - "I'm afraid the order is wrong, could you take a look?"
    - "No thank you, but I appreciate the offer."
    - "hey, any chance u could help? thanks!"
    - "Excuse me, where's the pharmacy?"
    - "Please cancel my plan. Many thanks."
    - "Good morning, may I have the bill?"
    - "I see it differently, but you make a fair point."
    - "Apologies for the rush, could we have it by noon?"
  4:
    - "I'm so sorry to trouble you, but might you spare a moment? I'd be very grateful."
    - "Thank you ever so much for your patience and kindness."
    - "If it isn't too much bother, could I possibly change rooms?"
    - "Please accept my sincere apologies for any inconvenience I've caused."
    - "I know how busy you are, and I truly appreciate you looking at this."
    - "It would be an honour to have you join us, should your schedule allow."
    - "Forgive me, the mistake may well be mine, but the total seems a little high."
    - "After you, please, I insist. Do take my seat."
    - "With warmest thanks for your consideration, I must regretfully decline."
    - "Hope you're keeping well! Whenever suits you, I'd love your thoughts, and thank you."
    - "You've been so gracious; may I ask one last small favour?"
    - "We'd be most obliged if you could kindly lower the music a little."
neutral_is_absent: false
