# Model-written and model-labelled.
- name: "figures_of_speech"
  questions: ["Which literary device is used?", "Name the figure of speech.", "What technique does the line rely on?"]
  labels:
    - names: ["simile", "comparison with like or as"]
      description: "An explicit likeness"
      texts:
        - "Her voice was like gravel in a tin."
        - "He stood as still as a heron."
        - "The news spread like spilled ink."
        - "My hands were as cold as railings."
        - "They fought like gulls over a chip."
        - "The lake lay flat as a plate."
    - names: ["hyperbole", "exaggeration"]
      description: "Deliberate overstatement"
      texts:
        - "I've told you a million times to shut that gate."
        - "This bag weighs about nine tons."
        - "We queued for three hundred years."
        - "I could eat the entire menu and the table too."
        - "His snoring can be heard from space."
        - "She cried enough to float a navy."
    - names: ["personification", "human traits for things"]
      description: "Objects acting as people"
      texts:
        - "The old house sighed and settled down to sleep."
        - "Dawn tiptoed over the rooftops in her slippers."
        - "My alarm clock takes pleasure in bullying me."
        - "The wind argued with the shutters all night."
        - "The last biscuit begged me to take it."
        - "Winter refused to pack his bags."
    - names: ["alliteration", "repeated first sounds"]
      description: "Words starting alike"
      texts:
        - "Seven sailors sold salted sardines on Sunday."
        - "Big brown bears bake better bread."
        - "Four fat frogs fled from Fred's farm."
        - "Molly's mother makes marvellous mango marmalade."
        - "Ten tired tourists took the tram to town."
        - "Pale pink petals peppered the path."
    - names: ["onomatopoeia", "sound words"]
      description: "Words that imitate noise"
      texts:
        - "Bang, clatter, crash went the pans."
        - "Drip, drip, plop into the bucket."
        - "Whoosh! Then a fizz and a pop."
        - "Tick-tock, tick-tock, and then ding-dong at noon."
        - "Squelch, squelch went my boots in the mud."
        - "With a hiss and a clunk, the doors shut."
  none:
    - "The meeting starts at half past two."
    - "She bought a blue coat yesterday."
    - "There are four chairs in the kitchen."
    - "He works for an insurance firm."
- name: "writing_purpose"
  questions: ["What is the author's purpose?", "Which mode of writing is this?", "What is the passage trying to do?"]
  labels:
    - names: ["persuade", "argue"]
      description: "Win the reader over"
      texts:
        - "Our town cannot afford to lose its only pool, and you should tell the council so before Friday."
        - "Surely it is time we stopped setting homework for seven-year-olds."
        - "Give blood. It costs an hour and there is no better use for one."
        - "Anyone who values fairness must reject this proposal."
        - "The case for a shorter week is overwhelming, and employers ought to act."
        - "Vote for the candidate who has actually shown up."
    - names: ["instruct", "give directions"]
      description: "Tell how to do something"
      texts:
        - "Loosen the nuts before you jack up the car, then remove the wheel."
        - "First fold the sheet in half, then bring each corner to the centre."
        - "Open Settings, tap Accounts and choose Add."
        - "Cast on forty stitches and knit two rows."
        - "Take the second left and continue to the bridge."
        - "Sand lightly between coats and allow four hours to dry."
    - names: ["narrate", "tell a story"]
      description: "Recount events"
      texts:
        - "She missed the last train, so she walked, and by midnight it had begun to snow."
        - "The fox waited until the farmer left, then slipped under the fence."
        - "When I was nine we drove to the coast and lost the dog on the way."
        - "He knocked twice. Nobody came, so he tried the handle."
        - "They rowed until dawn, when at last someone shouted land."
        - "Years later she found the letter and booked a ticket that same day."
    - names: ["describe", "paint a picture"]
      description: "Convey how something looks or feels"
      texts:
        - "The kitchen is low and yellow, smelling of soap and oranges."
        - "A thin man, all elbows, with a beard the colour of rust."
        - "Mist lies in the hollows and the grass is silver and stiff."
        - "The fabric is cool, heavy and faintly ribbed under the fingers."
        - "Narrow lanes, peeling blue doors, laundry strung overhead."
        - "Its shell is glossy black, with two red spots near the rim."
    - names: ["explain", "inform"]
      description: "Make facts understood"
      texts:
        - "Tides occur because the moon pulls more strongly on the near side of the earth."
        - "A bond's price falls when interest rates rise, since newer bonds pay more."
        - "Vaccines work by showing the immune system a harmless sample."
        - "Leap years exist because an orbit takes slightly over 365 days."
        - "Yeast turns sugar into gas, which is what lifts the dough."
        - "Leaves turn yellow when chlorophyll breaks down and reveals other pigments."
  none: []
- name: "music_genres"
  questions: ["What style of music is being described?", "Which record bin does it go in?", "Guess the genre from the review."]
  labels:
    - names: ["jazz", "swing and bebop"]
      description: "Improvised music with swing"
      texts:
        - "The tenor sax takes six choruses over a walking bass."
        - "A smoky trio set of standards with brushes on the snare."
        - "Muted trumpet and piano trade fours until the head returns."
        - "She scats through the changes as the big band roars."
        - "Modal improvisation recorded live at a basement club in 1961."
        - "Reharmonised ballads, with a long upright bass solo."
    - names: ["heavy metal", "metal"]
      description: "Loud distorted rock"
      texts:
        - "Down-tuned riffs, blast beats and a vocalist who gargles gravel."
        - "The mosh pit opened at the first double-kick barrage."
        - "Shredding solos and songs about plague and doom."
        - "Corpse paint, tremolo picking and shrieks."
        - "Eight minutes of crushing, sludgy distortion to bang your head to."
        - "Galloping twin guitars, studded leather and a banshee wail."
    - names: ["classical", "orchestral"]
      description: "Concert hall music"
      texts:
        - "The conductor takes the adagio daringly slowly."
        - "A period-instrument reading of the late string quartets."
        - "Her cadenza in the concerto's first movement is immaculate."
        - "Four sonatas and a fugue, on a restored harpsichord."
        - "The symphony's finale brings in full chorus and timpani."
        - "Oboes and violas shine in this opus 36."
    - names: ["hip hop", "rap"]
      description: "Rhymed speech over beats"
      texts:
        - "Dense internal rhymes over dusty boom-bap loops."
        - "The MC switches flow three times in one verse."
        - "A mixtape of trap hi-hats and boastful bars."
        - "The diss track answers his rival line by line."
        - "Scratched hooks, soul samples and a freestyle to close."
        - "Every guest spits sixteen, but she has the best punchlines."
    - names: ["country", "americana"]
      description: "Rural American song"
      texts:
        - "Pedal steel weeps behind a tale of trucks and whiskey."
        - "A Nashville twang and three chords about a cheating heart."
        - "Honky-tonk two-steps for the rodeo crowd."
        - "Fiddle, banjo and a drawl as wide as Texas."
        - "Songs of dirt roads, mama and small-town Friday nights."
        - "She wears the rhinestones and the cowboy hat without irony."
    - names: ["electronic", "dance music"]
      description: "Made with machines for clubs"
      texts:
        - "A four-on-the-floor kick at 128 bpm builds to a huge drop."
        - "Squelching acid synths for a warehouse at 4am."
        - "The DJ blends minimal techno for three hours."
        - "Arpeggiators and sidechained pads, no vocals at all."
        - "A rave anthem remixed with wobbling sub-bass."
        - "Modular bleeps over a sequenced house groove."
  none:
    - "Offbeat skank and one-drop rhythms straight from Kingston."
    - "Doors open at seven and there is no cloakroom."
    - "The vinyl arrived with a bent sleeve."
    - "Flamenco guitar with handclaps and stamping heels."
- name: "which_sport"
  questions: ["Which sport is being reported?", "Name the game from the commentary.", "What are they playing?"]
  labels:
    - names: ["soccer", "association football"]
      description: "Eleven a side with goals"
      texts:
        - "He curls the free kick over the wall and in off the post."
        - "The flag is up for offside, so it stays nil-nil."
        - "A second yellow for the centre back, and they're down to ten."
        - "The keeper tips the header over for a corner."
        - "Lovely nutmeg on the wing, but the cross is cleared."
        - "Level after extra time, so it's penalties."
    - names: ["basketball", "hoops"]
      description: "Shooting through a raised ring"
      texts:
        - "She drains a three at the buzzer."
        - "A huge dunk off the alley-oop!"
        - "He misses both free throws but grabs the rebound."
        - "The shot clock is down to two as the point guard drives."
        - "That's a triple-double with his tenth assist."
        - "Pick and roll, and an easy layup off the glass."
    - names: ["tennis", "lawn tennis"]
      description: "Rackets across a net"
      texts:
        - "An ace down the middle saves break point."
        - "She takes the second set on a tiebreak."
        - "Double fault, and we're back to deuce."
        - "A backhand passing shot clips the baseline."
        - "He's never been comfortable serving on clay."
        - "Forty-love after a delicate drop volley."
    - names: ["cricket", "test cricket"]
      description: "Bat, ball and wickets"
      texts:
        - "Edged, and taken at second slip!"
        - "She brings up her century with a six over long-on."
        - "Given out lbw in the last over before tea."
        - "They declared on 412 for seven."
        - "The spinner has bowled four maidens in a row."
        - "A yorker sends the middle stump cartwheeling."
    - names: ["golf", "the links"]
      description: "Clubs and eighteen holes"
      texts:
        - "His putt lips out and that's a bogey."
        - "She finds the bunker left of the green."
        - "A 320-yard drive splits the fairway."
        - "Four under par at the turn."
        - "The caddie hands over a seven iron."
        - "An eagle at the fifteenth gets him inside the cut."
    - names: ["boxing", "prizefighting"]
      description: "Fighting with gloves"
      texts:
        - "A left hook drops him for a count of eight."
        - "She's working behind the jab and staying off the ropes."
        - "His corner throws in the towel in the ninth."
        - "All three judges score it for the southpaw."
        - "Saved by the bell after that uppercut."
        - "The referee breaks the clinch and warns about low blows."
  none:
    - "The peloton reels in the breakaway with a kilometre left."
    - "She sticks the landing off the beam."
    - "Season tickets go on sale tomorrow."
    - "He touches the wall first in the butterfly."
- name: "certainty_levels"
  questions: ["How sure is the speaker?", "Rate the confidence expressed.", "What degree of certainty is shown?"]
  labels:
    - names: ["certain", "sure", "definite"]
      description: "No doubt at all"
      texts:
        - "I locked it myself and checked twice."
        - "There's no question that it's the same man."
        - "It will absolutely be ready by noon."
        - "I'd stake my house on that figure."
        - "She is not coming, and that's a fact."
        - "Without a doubt, this is the original."
    - names: ["likely", "fairly confident", "probable"]
      description: "Leans one way with some doubt"
      texts:
        - "It should be there by Thursday, I'd think."
        - "Chances are he just missed the bus."
        - "I'm pretty sure we paid that one."
        - "Most signs point to a loose wire."
        - "I expect they'll say yes, though you never know."
        - "Eight times out of ten it's the battery."
    - names: ["doubtful", "sceptical", "unlikely"]
      description: "Leans against it"
      texts:
        - "I wouldn't count on them turning up."
        - "It's a long shot that the shop's still open."
        - "Hard to believe he wrote that himself."
        - "I can't really see it selling at that price."
        - "Possible, I suppose, but I'd be surprised."
        - "The odds of snow this late are slim."
    - names: ["no idea", "unknown"]
      description: "Cannot say either way"
      texts:
        - "Your guess is as good as mine."
        - "I haven't the faintest clue where it went."
        - "Could be either, I really can't tell."
        - "Nobody told me, so I couldn't say."
        - "Beats me why it does that."
        - "I have nothing to go on at all."
  none: []
- name: "time_orientation"
  questions: ["When does the event take place?", "Is this about the past, present or future?", "Choose the time frame."]
  labels:
    - names: ["past", "already happened"]
      description: "Before now"
      texts:
        - "We sold the boat two summers ago."
        - "She had left by the time I rang."
        - "The bridge was finished in 1932."
        - "I used to bite my nails as a boy."
        - "Yesterday's exam went better than expected."
        - "They never did find the missing glove."
    - names: ["present", "happening now"]
      description: "At this moment"
      texts:
        - "I'm standing outside your building right now."
        - "The kids are asleep and the rain is coming down."
        - "She's on another call at the moment."
        - "We are currently boarding rows one to ten."
        - "Look, the heron is eating something."
        - "The soup is simmering as I type."
    - names: ["future", "yet to happen"]
      description: "After now"
      texts:
        - "We fly to Lima next Tuesday."
        - "I'm going to repaint the hall in spring."
        - "The results will be out in a fortnight."
        - "By 2040 the glacier may be gone."
        - "She starts her new job tomorrow morning."
        - "One day I'll learn the cello properly."
    - names: ["habitual", "recurring"]
      description: "Happens regularly"
      texts:
        - "I swim every morning before work."
        - "The market comes to the square on Saturdays."
        - "He always forgets to shut the gate."
        - "We visit my aunt twice a year."
        - "The geese pass over each October."
        - "She usually takes the stairs to her office."
  none: []
- name: "reply_stances"
  questions: ["How does this reply relate to the original post?", "What is the commenter doing?", "Classify the response to the claim."]
  labels:
    - names: ["agrees", "supports", "confirms"]
      description: "Backs the claim"
      texts:
        - "Can confirm, I was there and saw it too."
        - "Exactly this. Couldn't have put it better."
        - "You're not wrong, same thing happened on our street."
        - "Yep, the official notice says so as well."
        - "Spot on, I've been saying it for years."
        - "I doubted it at first but it checks out."
    - names: ["disagrees", "denies", "refutes"]
      description: "Rejects the claim"
      texts:
        - "That photo is from 2014 and a different country."
        - "Nope. I work there and nothing of the sort happened."
        - "Sorry, but the numbers show the opposite."
        - "This was debunked hours ago, please delete."
        - "I wish it were true, but it isn't."
        - "Rubbish from start to finish, frankly."
    - names: ["asks for evidence", "questions", "queries"]
      description: "Wants more information"
      texts:
        - "Do you have a source for that?"
        - "Where did you hear this, exactly?"
        - "Has anyone official confirmed it yet?"
        - "Link please? I can't find it anywhere."
        - "How do we know the clip is recent?"
        - "Which study are you quoting here?"
    - names: ["jokes", "makes light"]
      description: "Answers with humour"
      texts:
        - "And here I am, unable to even find my socks lol"
        - "Plot twist: it was three raccoons in a coat."
        - "My cat has declined to comment on the matter."
        - "Somebody tell my diet, it could use the excitement."
        - "Coming soon to a cinema near you, haha"
        - "Finally, an excuse for my Monday face."
  none:
    - "Selling a used bike, message me."
    - "Bookmarking this thread to read later."
    - "Happy birthday to your sister, by the way!"
    - "Wrong group, sorry, meant to post elsewhere."
- name: "video_categories"
  questions: ["Which category suits this video?", "Tag the upload.", "What kind of channel posted this?"]
  labels:
    - names: ["fitness", "exercise", "workouts"]
      description: "Physical training"
      texts:
        - "20 minutes, no equipment, abs on fire"
        - "Fix your squat depth with these three drills"
        - "Couch to 5k, week one, run along with me"
        - "Gentle morning stretch for stiff hips"
        - "I did 100 push-ups daily for a month"
        - "Full push day: bench, dips and overhead press"
    - names: ["diy", "crafts and making"]
      description: "Building and making things"
      texts:
        - "Turning an old pallet into a coffee table"
        - "Crochet a bucket hat in one evening"
        - "I tiled my own bathroom and here's what went wrong"
        - "Easy macrame plant hanger for beginners"
        - "Pouring an epoxy river desk from scratch"
        - "Sew a tote from worn-out jeans"
    - names: ["personal finance", "money advice"]
      description: "Saving and investing"
      texts:
        - "How I cleared 30k of debt in two years"
        - "Index funds explained in ten minutes"
        - "My payday routine and budget spreadsheet"
        - "Five mistakes that wreck your credit score"
        - "Should you overpay the mortgage or invest?"
        - "How big does an emergency fund need to be?"
    - names: ["comedy", "humour"]
      description: "Made for laughs"
      texts:
        - "If cats had job interviews (sketch)"
        - "Heckler picks the wrong night at the open mic"
        - "Every dad at the airport, a parody"
        - "Pranking my roommate with 400 rubber ducks"
        - "Try not to laugh: blooper reel"
        - "Ten minutes of terrible puns with a straight face"
    - names: ["parenting", "raising children"]
      description: "Life with kids"
      texts:
        - "How we got our toddler to sleep through"
        - "Potty training in three days, honest diary"
        - "What to say when your teen shuts you out"
        - "Weaning at six months: first spoonfuls"
        - "Handling supermarket tantrums without shouting at anyone"
        - "Our school morning routine with three under eight"
  none:
    - "Unboxing the newest folding phone on launch day"
    - "Why the Bronze Age ended so suddenly"
    - "Ten hours of rain on a tent"
    - "Speedrunning the whole game in 19 minutes"
- name: "headline_styles"
  questions: ["What type of journalism is this?", "Classify the article format.", "What sort of piece is it?"]
  labels:
    - names: ["opinion", "editorial", "column"]
      description: "The writer's own view"
      texts:
        - "We were wrong to close the youth clubs, and we should admit it"
        - "Why I think tipping has to go"
        - "The minister's excuses insult us all"
        - "It's time to stop worshipping busy people"
        - "This newspaper believes the runway is a mistake"
        - "Call me old-fashioned, but phones don't belong at dinner"
    - names: ["breaking news", "news flash"]
      description: "An event just unfolding"
      texts:
        - "JUST IN: explosion reported near the port, more to follow"
        - "Prime minister has resigned, aides confirm"
        - "Developing: airport shut as police respond to incident"
        - "Verdict reached in fraud trial minutes ago"
        - "Live: rescuers reach trapped miners this hour"
        - "Alert: trading halted after sudden plunge"
    - names: ["interview", "q and a"]
      description: "A conversation with someone"
      texts:
        - "'I nearly quit': the director talks to us about failure"
        - "Q: What scared you most? A: The silence."
        - "We sat down with the chef to ask about her childhood"
        - "Twenty questions for the outgoing bishop"
        - "In conversation with the woman who mapped the seabed"
        - "He laughs when I ask whether he has regrets"
    - names: ["listicle", "ranked list"]
      description: "A numbered collection"
      texts:
        - "17 things only night-shift workers understand"
        - "The ten best lakes for a swim, ranked"
        - "Nine gadgets you didn't know you needed"
        - "Our top 50 albums of the year"
        - "Seven signs your houseplant is thirsty"
        - "Twelve villages prettier than the famous one"
    - names: ["fact check", "verification"]
      description: "Tests whether a claim is true"
      texts:
        - "No, this photo does not show a shark on a motorway"
        - "Did unemployment really halve? We looked at the data"
        - "Our rating of the senator's claim: mostly false"
        - "The viral quote was never said by Einstein"
        - "True or not: three statements from last night's debate"
        - "That clip is real, but it's missing context"
    - names: ["correction", "erratum"]
      description: "Admits a published mistake"
      texts:
        - "An earlier version misstated the number of staff. It is 40, not 400."
        - "We wrongly named the river in Tuesday's caption."
        - "This article was amended to fix a misspelled surname."
        - "Our recipe omitted the eggs. We apologise."
        - "Because of an editing error, a quote was misattributed."
        - "Saturday's chart had its labels reversed, which we regret."
  none:
    - "Subscribe today and get twelve weeks free"
    - "Sudoku number 4,112, difficulty level hard"
    - "For sale: oak wardrobe, buyer collects"
    - "Tonight's television listings from six o'clock"
