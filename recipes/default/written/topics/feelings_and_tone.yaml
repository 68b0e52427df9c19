# Model-written and model-labelled.
- name: "film_sentiment"
  questions: ["Did the critic like the film?", "What is the sentiment of this review?", "Rate the reviewer's opinion."]
  labels:
    - names: ["positive", "favourable", "liked it"]
      description: "The reviewer approves"
      texts:
        - "Three hours long and I didn't look at my watch once."
        - "a sly, tender little picture that earns every one of its tears"
        - "I expected a lazy cash-in and was wrong on every count."
        - "The leads crackle, and the last shot is still with me."
        - "Not a wasted frame in the whole thing."
        - "it's hard to imagine anyone leaving without a grin"
        - "turns a grim subject into something luminous"
    - names: ["negative", "unfavourable", "disliked it"]
      description: "The reviewer disapproves"
      texts:
        - "A wonderful cast, stranded with nothing to do."
        - "has all the suspense of a dishwasher cycle"
        - "I wanted to love it. I left after an hour."
        - "neither funny nor frightening, just loud"
        - "The trailer contains every joke that works, both of them."
        - "lumbers from one borrowed idea to the next"
        - "Even my six-year-old asked if we could go home."
    - names: ["mixed", "ambivalent", "partly good and partly bad"]
      description: "Praise and criticism in balance"
      texts:
        - "Gorgeous to look at, though the script is thin."
        - "A gripping first half and a silly second."
        - "Some sketches soar; about as many sink."
        - "She is superb, he is wooden, and it comes out even."
        - "I admired the ambition as often as I was bored by it."
        - "Clumsy dialogue, thrilling chases: call it a draw."
  none: []
- name: "financial_outlook"
  questions: ["How would an investor read this?", "Is the news good or bad for the stock?", "Give the market sentiment."]
  labels:
    - names: ["bullish", "positive", "good news"]
      description: "Suggests the value will rise"
      texts:
        - "Operating profit rose to 14.2 million from 9.8 million a year earlier."
        - "The group won a five-year order worth twice its annual sales."
        - "Losses narrowed sharply and the dividend is back."
        - "Broker upgrades the miner and lifts its target by a third."
        - "Costs fell faster than planned, widening margins."
        - "The feared writedown never came and guidance was raised."
    - names: ["bearish", "negative", "bad news"]
      description: "Suggests the value will fall"
      texts:
        - "Net sales shrank 11% as its largest client left."
        - "The auditor doubts the firm can continue as a going concern."
        - "Growth in bad loans outpaced every forecast."
        - "Management no longer expects to break even this year."
        - "The bonds were cut to junk on Monday."
        - "Unsold inventory hit a record high in the quarter."
    - names: ["neutral", "no clear effect"]
      description: "Routine information with no direction"
      texts:
        - "The annual meeting will be held in Tampere on 4 April."
        - "The company makes valves and has offices in six countries."
        - "Third-quarter figures are due before the open on Thursday."
        - "Each share carries one vote at meetings."
        - "The fund reports its holdings in euros."
        - "The registered address moves to the second floor next month."
  none: []
- name: "basic_emotions"
  questions: ["What is the writer feeling?", "Which emotion comes through?", "Label the mood of the message."]
  labels:
    - names: ["joy", "happiness", "delight"]
      description: "Feeling glad"
      texts:
        - "got the keys today and i can't stop dancing round the kitchen"
        - "She said yes!! Best day of my life"
        - "sun out, no work, ice cream in hand, life is good"
        - "I haven't laughed like that in years"
        - "i feel light as a feather since the results came"
        - "We won and I hugged a total stranger"
    - names: ["sadness", "sorrow", "grief"]
      description: "Feeling low"
      texts:
        - "i still put out two cups every morning"
        - "The house is so quiet without the dog"
        - "everyone else seems happy and i just feel hollow"
        - "Cried on the bus again, couldn't say why"
        - "packed the last of dad's shirts today"
        - "Nobody remembered, so I blew out the candle alone"
    - names: ["anger", "rage", "fury"]
      description: "Feeling mad at someone"
      texts:
        - "He took credit for my work AGAIN and I am shaking"
        - "how dare they speak to my kid like that"
        - "Whoever keyed my car had better hope I never find them"
        - "i am so done with being lied to"
        - "Slammed the door so hard the picture fell. Good."
        - "They knew for months and said nothing. My blood is boiling"
    - names: ["fear", "anxiety", "dread"]
      description: "Feeling afraid"
      texts:
        - "someone is trying the back door and i'm home alone"
        - "The biopsy comes back tomorrow and I can't breathe"
        - "my hands go cold just thinking about the flight"
        - "What if the brakes fail on that hill?"
        - "She should have been home hours ago and isn't picking up"
        - "i keep checking over my shoulder on the walk home"
    - names: ["surprise", "astonishment"]
      description: "Caught off guard"
      texts:
        - "Wait, those two are brothers?? Since when?"
        - "opened the door and there stood a goat. what"
        - "I did not see that coming at all"
        - "My jaw hit the floor when they read the name"
        - "huh, it's snowing. in the middle of June."
        - "No way, that was the same actor the whole time?"
    - names: ["disgust", "revulsion"]
      description: "Feeling repelled"
      texts:
        - "There was a wet clump of hair in my soup"
        - "the smell from that fridge made me gag"
        - "He clips his toenails at the table, ugh"
        - "Lifted the lid and it was all maggots"
        - "ew ew ew i stepped on a slug barefoot"
        - "The motel sheets were sticky and my skin is still crawling"
  none:
    - "The bus leaves at ten past four"
    - "I keep the spare bulbs in the hall cupboard"
    - "We are having rice with dinner"
    - "My appointment is on the second floor"
- name: "subtle_feelings"
  questions: ["Which feeling best fits?", "How does the speaker feel?", "Name the emotion behind the comment."]
  labels:
    - names: ["gratitude", "thankfulness"]
      description: "Appreciating what someone did"
      texts:
        - "You drove two hours just to help me, I won't forget it."
        - "I owe that nurse more than I can say."
        - "Couldn't have finished without you lot."
        - "Bless whoever handed in my wallet."
        - "That tip saved my whole weekend, cheers."
        - "It means so much that you stayed."
    - names: ["guilt", "remorse"]
      description: "Feeling bad about one's own act"
      texts:
        - "I should never have shouted at her."
        - "He got the blame and I kept quiet. I can't sleep."
        - "If I'd only visited when she asked."
        - "I forgot his recital and it's eating me up."
        - "It was my fault the gate was open."
        - "I keep replaying the lie I told them."
    - names: ["pride", "sense of achievement"]
      description: "Pleased with an accomplishment"
      texts:
        - "Built that staircase with my own two hands."
        - "That's my daughter up there getting the medal."
        - "First in my family to finish college."
        - "One year sober today, and I earned every day."
        - "They said I couldn't, and look at me now."
        - "My students nailed it and I'm walking ten feet tall."
    - names: ["envy", "jealousy"]
      description: "Wanting what another has"
      texts:
        - "Why does she always get the good projects?"
        - "Must be nice having parents who buy you a flat."
        - "I scroll through his holiday photos and ache."
        - "That should have been my name on the door."
        - "Everyone has a garden except me."
        - "I'd give anything for a voice like hers."
    - names: ["relief", "reassurance"]
      description: "A worry has ended"
      texts:
        - "Phew, it was only a cyst."
        - "The passport was in the other coat. I can breathe again."
        - "No layoffs on our floor after all."
        - "She's landed safe, so now I can sleep."
        - "Made the train with seconds to spare, whew."
        - "That's a huge weight off my shoulders."
    - names: ["confusion", "puzzlement"]
      description: "Not understanding"
      texts:
        - "I've read it three times and I'm still lost."
        - "Hang on, so is the meeting on or not?"
        - "None of these numbers make sense to me."
        - "Step four mentions a screw that doesn't exist??"
        - "I don't follow who is related to whom."
        - "Sorry, what does that have to do with anything?"
    - names: ["boredom", "tedium"]
      description: "Lacking interest"
      texts:
        - "Slide 84 of 200. Counting ceiling tiles."
        - "Nothing on, nothing to do, same as yesterday."
        - "The clock has said 3:10 for about a year."
        - "I've refreshed the same page forty times just to pass the shift."
        - "Yawn, is this nearly over yet?"
        - "Another afternoon of stapling and staring at the wall."
  none:
    - "I'm terrified of what's under that bed."
    - "Can't wait for the festival next week!"
    - "Touch my stuff again and you'll regret it."
    - "The shop shuts at six on Sundays."
- name: "message_tone"
  questions: ["What tone does this take?", "How does the message come across?", "Describe the writer's manner."]
  labels:
    - names: ["formal", "official", "ceremonious"]
      description: "Stiff and proper"
      texts:
        - "We hereby acknowledge receipt of your letter of the 3rd."
        - "Kindly be advised that the premises will close at noon."
        - "I have the honour to submit the enclosed report."
        - "Your attendance is respectfully requested at the hearing."
        - "Please accept the assurances of our highest consideration."
        - "Further to our correspondence, I enclose the particulars."
    - names: ["casual", "informal", "laid-back"]
      description: "Relaxed and chatty"
      texts:
        - "yo u around later? gonna grab tacos"
        - "haha yeah no worries, whenever works"
        - "kinda wiped tbh, might just chill"
        - "hey dude, left ur hoodie at mine"
        - "sup, wanna watch the game or nah"
        - "lol ok cool see ya there"
    - names: ["sarcastic", "ironic", "mocking"]
      description: "Means the opposite of what it says"
      texts:
        - "Oh good, another meeting. Just what my life was missing."
        - "Wow, only three hours late. A personal best."
        - "Sure, because that worked so brilliantly last time."
        - "I just love it when the printer eats my thesis."
        - "Thanks ever so much for parking across my drive."
        - "What a shock, the cheap one broke."
    - names: ["urgent", "pressing"]
      description: "Demands quick action"
      texts:
        - "Call me NOW, this can't wait."
        - "We have ten minutes before the bid closes, sign it!"
        - "Drop everything and get to bay four."
        - "Need the file immediately, the client is in the room."
        - "Hurry up, they are shutting the gate!"
        - "Pick up pick up, water is pouring through the ceiling."
    - names: ["encouraging", "supportive"]
      description: "Builds the reader up"
      texts:
        - "You've trained for this, go show them."
        - "One bad mark doesn't define you. Keep going."
        - "Look how far you've come since spring!"
        - "I believe in you, whatever happens tomorrow."
        - "Nearly there, just one more chapter. You can do it."
        - "Everybody wobbles at first and you're learning fast."
    - names: ["threatening", "menacing"]
      description: "Warns of harm the writer will cause"
      texts:
        - "Pay by Friday or you'll wish you had."
        - "It would be a pity if your boss saw these."
        - "Cross me again and you're finished in this town."
        - "Keep talking and see what happens to your lease."
        - "Withdraw the complaint, or I'll make life very hard."
        - "This is your last chance before I ruin you."
  none:
    - "I'm so sorry, I feel awful about the vase."
    - "Those summers by the lake, how I miss them."
    - "Water boils at a lower temperature at altitude."
    - "Um, I might be wrong, but maybe, possibly, the other one?"
- name: "car_free_stance"
  questions: ["Where does the writer stand on banning cars downtown?", "What is the stance on a car-free centre?", "Is the comment for or against closing streets to traffic?"]
  labels:
    - names: ["in favour", "supports", "for"]
      description: "Wants the ban"
      texts:
        - "Finally my kids could cross the high street safely."
        - "Shops did better in every city that tried it. Get on with it."
        - "I drive, and even I think the square is wasted on parking."
        - "The objections don't hold up; close the road."
        - "Less noise, cleaner air, what's not to like?"
        - "It can't come soon enough for my asthma."
    - names: ["against", "opposes"]
      description: "Does not want the ban"
      texts:
        - "My customers won't carry a sofa home on the bus."
        - "Lovely idea if you're 25 and own a bike. I'm 80."
        - "It will just shove the jams onto our street."
        - "I care about clean air, but this scheme is no answer."
        - "Another nail in the coffin for local traders."
        - "Hands off our roads, scrap the plan."
    - names: ["undecided", "on the fence"]
      description: "Has not taken a side"
      texts:
        - "I can see both sides and want to read the study."
        - "Might help, might hurt, I honestly couldn't say."
        - "Ask me again after the trial period."
        - "Half of me wants the quiet, half wants to park."
        - "I haven't made up my mind about the closure."
        - "Depends on details we haven't been given yet."
  none:
    - "Does anyone know when the library reopens?"
    - "The new bakery does a great rye loaf."
    - "Lost: grey cat, answers to Pickle."
    - "I'm firmly against the school uniform change."
- name: "star_ratings"
  questions: ["How many stars does this review sound like?", "How satisfied is the buyer?", "Grade the opinion."]
  labels:
    - names: ["terrible", "very negative", "one star"]
      description: "Utterly dissatisfied"
      texts:
        - "Caught fire on first use. Avoid at all costs."
        - "Worst thing I have ever paid for."
        - "Straight in the bin, an absolute con."
        - "I'd give zero if the site let me."
        - "Broke in an hour and wrecked my worktop too."
        - "Useless in every possible way, never again."
    - names: ["poor", "somewhat negative", "two stars"]
      description: "Let down, with a small redeeming point"
      texts:
        - "Looks nice but it's flimsier than I'd hoped."
        - "Works, sort of. Wouldn't buy again."
        - "A bit disappointing given the brand."
        - "Not awful, but the lid leaks more often than not."
        - "Runs small and faded sooner than it should."
        - "I expected more; it mostly stays in the drawer."
    - names: ["average", "middling", "three stars"]
      description: "Neither pleased nor displeased"
      texts:
        - "It's a kettle. It boils water. Fine."
        - "Nothing special, nothing wrong with it either."
        - "About what you'd expect for the money."
        - "So-so, I could take it or leave it."
        - "Does the job, no more and no less."
        - "Okay overall, much like my old one."
    - names: ["good", "somewhat positive", "four stars"]
      description: "Pleased, with a small reservation"
      texts:
        - "Really solid, just wish the cord were longer."
        - "Happy with it apart from a stiff zip."
        - "Not perfect, but I'd buy it again."
        - "Comfortable and well made, if slightly heavy."
        - "Works nicely once you get past the manual."
        - "Pretty pleased, only a minor scuff on arrival."
    - names: ["excellent", "very positive", "five stars"]
      description: "Completely delighted"
      texts:
        - "Flawless. I've bought three more as gifts."
        - "I can't find a single thing to fault."
        - "Best purchase I've made in ten years!"
        - "Blew every expectation out of the water."
        - "How did I ever live without this?"
        - "Absolutely perfect, worth every penny and more."
  none: []
- name: "speech_acts"
  questions: ["What is the speaker doing with these words?", "Identify the speech act.", "What is the function of the utterance?"]
  labels:
    - names: ["promise", "commitment"]
      description: "Binds the speaker to do something"
      texts:
        - "You'll have it back by Sunday, you have my word."
        - "I won't tell a soul, I swear."
        - "Count on me to be there at six."
        - "We will repay every cent by spring."
        - "I'll never leave you waiting again."
        - "Whatever happens, I'll pick the kids up."
    - names: ["apology", "saying sorry"]
      description: "Admits fault and regret"
      texts:
        - "That was thoughtless of me, forgive me."
        - "My bad, I read the wrong line."
        - "We regret the distress our error caused."
        - "I had no right to say that to you."
        - "Oops, didn't mean to tread on your foot."
        - "I was wrong and you deserved better."
    - names: ["request", "asking a favour"]
      description: "Tries to get the listener to act"
      texts:
        - "Could you shut the window a bit?"
        - "Pass the salt when you get a second."
        - "Would you mind feeding the cat on Monday?"
        - "I'd be grateful if you sent the slides."
        - "Any chance of a lift to the station?"
        - "Sorry to bother you, can you move your bag?"
    - names: ["warning", "caution"]
      description: "Points out a danger"
      texts:
        - "Mind the step, it's icy out there."
        - "That pan is still very hot."
        - "Don't swim past the buoy, the current is strong."
        - "Look out, there's a van reversing!"
        - "Those berries will make you ill."
        - "The third rung won't take your weight."
    - names: ["compliment", "praise"]
      description: "Says something admiring"
      texts:
        - "That colour really suits you today."
        - "You explain things better than any teacher I had."
        - "What a beautiful garden you've made."
        - "Nobody makes dumplings like you do."
        - "Your speech was the highlight of the night."
        - "You have a real eye for detail."
    - names: ["refusal", "declining"]
      description: "Says no"
      texts:
        - "Thanks, but I'll sit this one out."
        - "I'm afraid that's out of the question."
        - "No, I won't be signing that."
        - "Not a chance, find someone else."
        - "I'd love to, but I can't take on more."
        - "We must pass on your kind offer."
  none:
    - "Good morning, everyone, nice to see you."
    - "The train takes about forty minutes."
    - "Who left this umbrella in the hall?"
    - "Goodbye then, until the next time."
- name: "restaurant_aspects"
  questions: ["Which aspect does the diner comment on?", "What is this review sentence about?", "Tag the part of the experience."]
  labels:
    - names: ["food", "dishes", "cooking"]
      description: "What was eaten"
      texts:
        - "The lamb fell off the bone."
        - "My risotto was gluey and under-seasoned."
        - "Best tiramisu I've had outside Treviso."
        - "Never mind the decor, those noodles are sublime."
        - "Chips were limp and cold in the middle."
        - "The broth has a deep, smoky kick."
    - names: ["service", "staff"]
      description: "How guests were treated"
      texts:
        - "We waved for twenty minutes before anyone came."
        - "Our waiter remembered us from last year."
        - "She rolled her eyes when I asked for a fork."
        - "They brought a high chair without being asked."
        - "Nobody apologised for mixing up the orders."
        - "Attentive without ever hovering over us."
    - names: ["price", "cost", "value for money"]
      description: "What it cost"
      texts:
        - "Nineteen dollars for a side salad!"
        - "Two of us ate for under twenty."
        - "My wallet is still recovering from Saturday."
        - "The set lunch is an absolute steal."
        - "You'll pay double what the place next door charges."
        - "Not cheap, even by London standards."
    - names: ["ambience", "atmosphere", "setting"]
      description: "The feel of the room"
      texts:
        - "Candles, low beams and a crackling fire."
        - "So loud we gave up talking."
        - "The strip lighting makes it feel like a dentist's."
        - "Soft jazz and velvet booths, very date night."
        - "Tables are crammed elbow to elbow."
        - "A leafy courtyard strung with little lanterns."
    - names: ["drinks", "beverages"]
      description: "What was in the glass"
      texts:
        - "The negroni was perfectly balanced and ice cold."
        - "Twelve local ales on tap, all fresh."
        - "Their house red tastes of vinegar."
        - "The espresso came burnt and watery."
        - "Don't skip the homemade ginger lemonade."
        - "A short but clever list of natural wines."
  none:
    - "We went for my aunt's birthday."
    - "It's two streets from the metro stop."
    - "They are closed on Mondays now."
    - "I heard about it from a colleague."
