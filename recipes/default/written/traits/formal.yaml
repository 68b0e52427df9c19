# Model-written and model-labelled.
name: "formal"
asks:
  - "Is this formal?"
  - "The text is written in a formal register."
  - "formal"
  - "Does it read like official correspondence?"
  - "Is the style businesslike?"
  - "The wording is professional and proper."
  - "Would this suit a formal letter?"
  - "Is the language formal rather than chatty?"
denies:
  - "Is this casual?"
  - "The style is informal."
  - "Does it read like a chat between friends?"
  - "colloquial"
  - "Is the wording relaxed or slangy?"
criteria:
  - {present: "Official, professional register", absent: "Casual, chatty register"}
  - {present: "Careful business or legal prose", absent: "Slang and shorthand"}
  - {present: "Formal style", absent: "Informal style"}
rates:
  - "How formal is the writing?"
  - "Rate the register."
  - "Formality"
  - "How official does this sound?"
  - "How professional is the wording?"
rubrics:
  - ["casual", "neutral", "formal"]
  - ["slang", "informal", "everyday", "professional", "ceremonial"]
  - ["informal", "formal"]
  - ["low", "medium", "high"]
  - ["Texting a friend", "Chatting with a colleague", "Writing to a client", "Drafting a legal document"]
texts:
  0:
    - "yo wanna grab food l8r"
    - "lmao that meeting was sooo long"
    - "nah bruh im good"
    - "omg gotta find a dress for the formal lol"
    - "thx a mil ur the best"
    - "dunno, ask him urself"
    - "sup dude, u up?"
    - "ugh cant even rn"
    - "gonna b late soz"
    - "that gig was lit fr"
    - "pls pls pls send pics haha"
    - "boss says contract's a go, woop woop"
  1:
    - "Hey, got a sec to look at this?"
    - "Sounds good, see you there!"
    - "Oops, forgot the attachment. Here you go."
    - "Cheers mate, I owe you one."
    - "Can't make it today, sorry guys."
    - "Just a heads-up, the printer's acting up again."
    - "No worries, we'll figure it out."
    - "That's a pretty neat trick."
    - "So yeah, the car's kind of a mess."
    - "Thanks so much, you're a star!"
  2:
    - "I'll send the report tomorrow morning."
    - "Can we move the meeting to two?"
    - "The shop closes at six on weekdays."
    - "Let me know if you have questions."
    - "I ordered a lamp and it hasn't arrived."
    - "Thanks for the update on the schedule."
    - "We need three more chairs for the event."
    - "The train was late, so I took a taxi."
  3:
    - "Please find attached the revised proposal for your review."
    - "We regret that we are unable to offer you the position."
    - "I am writing to enquire about the status of my application."
    - "Dear Sir or Madam, I wish to report a fault."
    - "The committee will reconvene on 12 June."
    - "Should you require further information, please contact our office."
    - "The results indicate a significant association between the variables."
    - "Your conduct fell well below the standard we expect."
    - "Passengers are requested to retain their tickets for inspection."
    - "We acknowledge receipt of your letter."
    - "Payment is required within thirty days of the invoice date."
    - "I would welcome the opportunity to discuss this matter further."
  4:
    - "Notice is hereby given pursuant to clause 14 of the aforementioned Agreement."
    - "The Ambassador presents her compliments and requests the honour of your presence."
    - "In witness whereof, the parties have executed this deed."
    - "I have the honour to remain, Sir, your obedient servant."
    - "Be it resolved that the Council adopt the measures set forth herein."
    - "The Lessee shall indemnify the Lessor against all claims howsoever arising."
    - "The undersigned respectfully petitions this Honourable Court for relief."
    - "It is with profound regret that I tender my resignation, effective forthwith."
    - "Notwithstanding the foregoing, no waiver shall be deemed to have occurred."
    - "We categorically repudiate the allegations contained in your correspondence of the 4th instant."
    - "By the authority vested in me, I confer upon you the said degree."
    - "Casual employees shall be remunerated in accordance with Schedule B hereto."
neutral_is_absent: false
