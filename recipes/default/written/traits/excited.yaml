# Model-written and model-labelled.
name: "excited"
asks:
  - "Is the writer excited?"
  - "The sender is enthusiastic."
  - "excited"
  - "Do they sound thrilled?"
  - "Is this person eager about something?"
  - "The message is full of happy energy."
  - "Is the author keen?"
  - "Does it convey joyful anticipation?"
denies:
  - "Is the writer unexcited?"
  - "The sender shows little enthusiasm."
  - "Is there no real eagerness here?"
  - "This person is not thrilled."
criteria:
  - {present: "Eager and enthusiastic", absent: "Not enthusiastic"}
  - {present: "Thrilled", absent: "Flat, or feeling something else"}
  - {present: "Happy anticipation", absent: "No particular eagerness"}
rates:
  - "How excited is the writer?"
  - "Rate the enthusiasm."
  - "Excitement"
  - "How eager do they sound?"
  - "How keen is this person?"
rubrics:
  - ["indifferent", "interested", "thrilled"]
  - ["none", "faint", "moderate", "high", "ecstatic"]
  - ["low", "medium", "high"]
  - ["flat", "excited"]
  - ["Could not care less", "Mildly pleased", "Looking forward to it", "Bursting with joy"]
texts:
  0:
    - "Yet another conference. Whatever."
    - "I can't wait any longer, where is my refund?"
    - "THIS IS TOTALLY UNACCEPTABLE!!!"
    - "Not exactly thrilled about the move."
    - "The electron enters an excited state."
    - "The meeting is at ten."
    - "Oh joy, more paperwork."
    - "Hurry, the pipe has burst!"
    - "I'm dreading the trip."
    - "We pumped the water out of the cellar."
    - "I suppose I have to go."
    - "I'm reading a thriller."
    - "Please update the spreadsheet."
    - "So terrified about tomorrow!"
  1:
    - "Sure, that could be okay."
    - "Yeah, I don't mind coming."
    - "Seems a reasonable idea."
    - "Might be nice, I guess."
    - "Fine by me, Friday then."
    - "I'll probably give it a look."
    - "That's decent news, I suppose."
    - "Could be worth a try."
  2:
    - "Looking forward to Thursday."
    - "That sounds fun, count me in."
    - "Nice, the tickets came."
    - "I'm quite keen to try the new place."
    - "Glad the project is starting."
    - "Should be a good weekend."
    - "Pleased to be joining the team."
    - "Cool, curious to see it."
  3:
    - "Can't wait for the holiday!"
    - "So stoked for the new season."
    - "We're thrilled to announce our second shop!"
    - "Only three sleeps until we get the puppy!"
    - "I love this idea, when can we start?"
    - "Yes! Finally got tickets!"
    - "Counting down the days till you visit."
    - "really hyped for this update"
    - "I've already packed and it's a month away!"
    - "The results are in and they look fantastic!"
    - "Itching to get out on the new bike."
    - "Ooh, it's out for delivery!"
  4:
    - "OMG OMG I GOT IN!!!"
    - "WE'RE HAVING A BABY!!! I could burst!"
    - "I'm screaming, front row seats!!!"
    - "Best news of my life, I'm bouncing off the walls!"
    - "AAAAH it's finally happening!!"
    - "I'm so excited I haven't slept, today's the day!"
    - "LETS GOOOO we're in the final!!!"
    - "They're publishing my book! I'm dancing round the kitchen!"
    - "We got the keys!!! Our own house!!!"
    - "I'm over the moon, I can't stop jumping!"
    - "She said YES and I want to tell the whole world!"
    - "no way no way NO WAY we won!!!"
neutral_is_absent: true
