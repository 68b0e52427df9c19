# Model-written and model-labelled.
- name: "video_streaming"
  questions: ["What is the viewer's problem?", "Route this streaming support chat.", "Choose the help topic"]
  labels:
    - names: ["playback problem", "video won't play"]
      description: "Video stalls or fails"
      texts: ["spinning circle every two minutes", "Sound but a black picture", "error 3005 when I hit play", "It's all pixelated tonight.", "I'm signed in fine, episodes just won't start", "keeps freezing at the same scene"]
    - names: ["subtitles", "captions and dubbing"]
      description: "Text and language tracks"
      texts: ["the words are five seconds behind the speech", "Can I watch it in the original Japanese?", "text at the bottom is too tiny", "How do I turn captions off?", "need Polish subs for my mum", "it's stuck on the German dub"]
    - names: ["parental controls", "kids restrictions"]
      description: "Limiting what children see"
      texts: ["my 7 year old found a horror film", "Put a PIN on the adult profile", "can I block one particular cartoon", "Nothing above PG for her please.", "how do I set an age limit", "stop my son getting out of the kids area"]
    - names: ["content request", "missing title"]
      description: "Wanting a show or film"
      texts: ["will you get season 4", "Where did that baking series go?", "please add more Korean dramas", "It was there last week and now it's gone.", "why isn't it available in my country", "any plans to carry old westerns"]
    - names: ["device limit", "too many screens"]
      description: "Simultaneous use and devices"
      texts: ["says someone else is already watching", "How many TVs can be on at once?", "kick my old roommate's tablet off", "It claims I'm not part of the household.", "we can't both stream at the same time", "maximum devices reached, what now"]
    - names: ["offline downloads", "watch without internet"]
      description: "Saving for offline viewing"
      texts: ["want some films for the plane", "My saved episodes expired", "can I store them on the SD card", "How do I watch with no signal?", "download sticks at 40%", "how many can I keep on my phone"]
  none: ["Who's the actor with the beard?", "that finale made me cry", "I have a screenplay to pitch", "which sofa is comfiest"]
- name: "dating_app"
  questions: ["What does the member need?", "Classify this dating app ticket.", "Select the support reason"]
  labels:
    - names: ["fake profile", "catfish or scam"]
      description: "Another account is not genuine"
      texts: ["he's asking for money for a plane ticket", "Those photos are of a famous model", "she keeps pushing a crypto site", "Someone is pretending to be me.", "never rude but I'm sure it's a bot", "story keeps changing and he won't video call"]
    - names: ["harassment", "inappropriate messages"]
      description: "Another member is abusive"
      texts: ["sent me explicit pics I didn't ask for", "He turned nasty when I said no", "she won't stop messaging me threats", "I was called awful names.", "he's real alright, and he's scaring me", "getting racist comments from a match"]
    - names: ["no matches", "low visibility"]
      description: "Not getting attention"
      texts: ["three weeks and not a single like", "Is my profile even being shown?", "nobody ever swipes back", "It went dead after the first day.", "how do I get seen more", "am I shadowbanned or just ugly"]
    - names: ["edit profile", "update my info"]
      description: "Changing own details"
      texts: ["my age is wrong by ten years", "How do I reorder my photos?", "want to rewrite my bio", "Change my job title please.", "need to fix my height", "swap my main picture"]
    - names: ["search filters", "match preferences"]
      description: "Changing who is shown"
      texts: ["everyone I see is 200 miles away", "Only show me non smokers", "I want to set the range to 30 to 40", "Can I see both men and women?", "narrow it to people who want kids", "stop showing me other cities"]
    - names: ["undo unmatch", "restore conversation"]
      description: "Recovering a lost connection"
      texts: ["swiped left by accident on someone perfect", "Our chat vanished, can I get it back?", "I hit unmatch by mistake", "Please bring back yesterday's conversation.", "thumb slipped and she's gone", "can you rewind my last pass"]
    - names: ["hide profile", "take a break"]
      description: "Going invisible for a while"
      texts: ["seeing someone, want to go invisible for now", "Don't delete it, just snooze me", "take me out of the stack for a month", "I need some time off dating.", "make me unseen while I travel", "how do I pause being shown"]
  none: ["Where's good for a first date?", "we got married, thank you!", "What should I wear tonight?", "who owns this company"]
- name: "museum_visitors"
  questions: ["What does the visitor want to know?", "Sort this museum enquiry.", "Pick the enquiry type"]
  labels:
    - names: ["admission prices", "ticket cost"]
      description: "What entry costs"
      texts: ["How much for two adults and a child?", "is it free on sundays", "Do seniors get a reduction?", "what's the damage for a family of five", "Does the special show cost extra?", "any student rate on entry"]
    - names: ["directions", "getting there"]
      description: "How to reach the museum"
      texts: ["Which tram stops closest?", "is it walkable from the station", "Where do we leave the car?", "we're at the river and can't find you", "What's the address for the satnav?", "best way from the airport"]
    - names: ["exhibitions", "what's on"]
      description: "What is on display"
      texts: ["Are the dinosaurs out at the moment?", "when does the Egypt show end", "Is the big blue whale still there?", "what's coming in the autumn", "Do you have any impressionists?", "anything new since last year"]
    - names: ["group visit", "school booking"]
      description: "Bringing a party"
      texts: ["I have 60 year fours to bring in May", "coach party of pensioners, how do we arrange it", "Do you run workshops for classes?", "our scout troop would like to come", "We're 25 colleagues wanting a private guide.", "how many teachers per pupil do you require"]
    - names: ["donate an object", "offer an artefact"]
      description: "Giving an item to the collection"
      texts: ["Found my grandad's medals, would you want them?", "I have a Victorian dress to give", "We'd like to leave our fossils to you.", "not money, I'm offering a painting", "is an 1890s typewriter of use to your collection", "clearing the attic, old mining lamps for you"]
    - names: ["photography permission", "filming"]
      description: "Taking or using images"
      texts: ["Can I take pictures without flash?", "we'd like to shoot a documentary in the hall", "Are tripods allowed inside?", "may I use an image of the vase in my book", "Could we do wedding portraits on the staircase?", "ok to vlog in the galleries"]
  none: ["My feet hurt after that", "who built the pyramids", "Do you need a window cleaner?", "the soup in the cafe was cold"]
- name: "wedding_planner"
  questions: ["Which part of the wedding is this about?", "File the couple's message.", "Which supplier should handle it?"]
  labels:
    - names: ["venue", "location"]
      description: "Where it takes place"
      texts: ["we'd love a barn for about 120", "Is the castle free on 9 June?", "somewhere by the sea with a wet weather option", "Can we tour the vineyard?", "the hall feels too small now", "want ceremony and party in one place"]
    - names: ["catering", "food and drink"]
      description: "What guests eat and drink"
      texts: ["buffet or plated, what's cheaper", "Eight guests are vegan", "when's the tasting again", "We want late night tacos.", "how much wine per head", "swap the lamb for beef"]
    - names: ["flowers", "florist"]
      description: "Floral arrangements"
      texts: ["are peonies in season then", "I want a trailing bouquet", "six buttonholes and an arch of roses", "Centrepieces should be low and wild.", "no lilies, mum's allergic", "can we have eucalyptus down the aisle"]
    - names: ["music", "band or dj"]
      description: "Entertainment and songs"
      texts: ["string quartet as I walk in", "We need someone to get people dancing till 1", "here's our do-not-play list", "First dance will be a waltz, can they learn it?", "is a ceilidh group too much", "maybe a saxophonist during drinks?"]
    - names: ["photography", "photos and video"]
      description: "Capturing the day"
      texts: ["we want candid shots, nothing posed", "Can we get drone footage?", "when will the album be ready", "A second shooter for the morning please.", "list of family groupings to capture", "someone to film the speeches"]
    - names: ["guest list", "invitations"]
      description: "Who is coming"
      texts: ["twenty people still haven't replied", "When do save the dates go out?", "cousin wants a plus one", "We've decided no children.", "need to cut it from 150 to 100", "add my old boss to the evening invites"]
    - names: ["attire", "dress and suits"]
      description: "What people wear"
      texts: ["my gown needs taking in", "Navy or grey for the groomsmen?", "veil hasn't arrived yet", "When is the final fitting?", "bridesmaids hate the shoes", "should he hire or buy a tux"]
  none: ["I need help with my tax return", "my car failed its test", "How was your holiday?", "what's a good mortgage rate"]
- name: "sports_club"
  questions: ["What is this message to the club about?", "Sort the team chat message.", "Choose the club admin topic"]
  labels:
    - names: ["available", "can play"]
      description: "Confirming they can take part"
      texts: ["I'm in for Saturday", "Put me down, any position", "knee's better so I'm good to go", "Count on me for the cup tie.", "shift got swapped so I can make it after all", "yes to both games"]
    - names: ["unavailable", "can't play"]
      description: "Saying they will miss it, not through injury"
      texts: ["working this weekend, sorry lads", "Away at a wedding so leave me out", "not hurt, just got no babysitter", "I'll miss the next two, on holiday.", "can't do sunday mornings this month", "exams, so count me out"]
    - names: ["injury", "hurt player"]
      description: "Reporting being hurt"
      texts: ["did my hamstring last night", "Scan shows a torn ligament", "ankle's like a balloon after that tackle", "She took a knock to the head and felt dizzy.", "physio says six weeks for the shoulder", "think I've broken a finger"]
    - names: ["fixture details", "when and where"]
      description: "Asking about match arrangements"
      texts: ["what time's kick off", "Are we home or away?", "who've we got next week", "Which pitch is it on?", "postcode for their ground anyone", "when do we meet for warm up"]
    - names: ["lift share", "need a ride"]
      description: "Getting to the game together"
      texts: ["anyone driving past the station", "I have three spare seats", "can someone take my son, car's in the shop", "Happy to pick people up from town.", "I'm playing but have no way of getting there", "room for one more in yours?"]
    - names: ["subs", "membership fees"]
      description: "Money owed to the club"
      texts: ["how much is it this season", "Just transferred my 40", "can I pay the match fee next week", "Who do I give the cash to?", "am I up to date on dues", "is there a cheaper rate for students"]
    - names: ["kit", "uniform order"]
      description: "Shirts and equipment"
      texts: ["need a medium shirt, mine's ripped", "Who took the bibs home?", "can I have number 9 on the back", "When do the new jerseys arrive?", "socks only come in one size?", "I'd like to order a club hoodie"]
  none: ["Did anyone see that film last night?", "selling a lawnmower if anyone wants it", "Happy new year all", "know a good plumber?"]
- name: "newsroom_inbox"
  questions: ["Why is the reader writing?", "Route this mail to the right desk.", "What kind of reader message is this?"]
  labels:
    - names: ["news tip", "story lead"]
      description: "Offering something to investigate"
      texts: ["I have documents showing the council hid the report", "Lots of police outside the old mill right now", "you should look into what's going on at that care home", "My employer is dumping chemicals, I'll talk off the record.", "heard the factory's closing next month", "a whale has beached at the cove"]
    - names: ["correction", "factual error"]
      description: "Pointing out a mistake"
      texts: ["The bridge opened in 1932, not 1923", "you've captioned the wrong person", "I'm quoted as a doctor and I'm a nurse", "Your figure is off by a factor of ten.", "no quarrel with the opinion, but the date's wrong", "you misspelled our village"]
    - names: ["letter to the editor", "reader opinion"]
      description: "A view for publication"
      texts: ["Sir, the cycle lane scheme is a folly and here is why.", "For publication: our libraries deserve better", "I couldn't disagree more with your columnist, please print this", "As a teacher of thirty years I wish to respond on your letters page.", "my two cents on the stadium plan, feel free to run it", "Madam, your editorial overlooks the young."]
    - names: ["delivery problem", "paper not received"]
      description: "The printed paper did not arrive properly"
      texts: ["nothing on the mat this morning", "It was thrown in a puddle again", "sunday's came without the magazine", "Third day with no paper.", "carrier leaves it next door", "it comes at noon, far too late"]
    - names: ["advertise", "place an ad"]
      description: "Buying space"
      texts: ["How much is a half page?", "want to list my boat in the classifieds", "Please send your rate card.", "we'd like a banner on your site for a week", "Not a story, I'll pay to promote our sale", "deadline for booking a spot in the property pullout"]
    - names: ["obituary", "death notice"]
      description: "Announcing a death"
      texts: ["My mother passed on Sunday and we'd like it in Friday's edition", "how do I publish funeral details", "A few lines in memory of my husband, please.", "can we include a photo with Dad's tribute", "We wish to announce the passing of our founder", "wording attached for grandma's notice"]
    - names: ["reprint permission", "reuse an article"]
      description: "Asking to reuse content"
      texts: ["May I copy your piece for my class?", "we'd like to license that front page photo", "Can our newsletter republish the interview?", "want to quote four paragraphs in my book", "What do you charge for syndication?", "ok to put your review on our website"]
  none: ["What's 7 across today?", "I need a dentist", "Is it going to snow?", "testing, please ignore this"]
- name: "online_course"
  questions: ["What does the learner need from support?", "Tag this e-learning ticket.", "Pick the request type"]
  labels:
    - names: ["certificate", "proof of completion"]
      description: "Getting the completion document"
      texts: ["finished everything, where's my diploma", "My name is misspelled on the PDF", "can I add the credential to my profile", "Employer wants proof I passed.", "need a printed certificate", "100% done but nothing to download"]
    - names: ["locked content", "can't open lessons"]
      description: "Course material is not accessible"
      texts: ["module 3 has a padlock on it", "Paid yesterday and my dashboard is empty", "says my access has expired", "Week two never unlocked.", "I can only see the preview", "link to the lecture says not enrolled"]
    - names: ["grading issue", "wrong score"]
      description: "A mark seems incorrect"
      texts: ["I picked B, the answer's B, marked wrong", "Autograder gives zero though my code runs", "peer reviewer failed me without reading", "My quiz shows 40 but I got 8 of 10.", "score didn't record at all", "please re-mark my project"]
    - names: ["subject question", "explain a concept"]
      description: "Not understanding the material"
      texts: ["why do we divide by n minus 1", "I don't follow the recursion example", "What's the difference between mass and weight in lesson 4?", "not disputing the mark, I just don't get why it's C", "Could the tutor go over derivatives again?", "lost at the bit about supply curves"]
    - names: ["course recommendation", "what to take"]
      description: "Choosing a course"
      texts: ["total beginner, where should I start", "What comes after the intro one?", "want to move into data work, which track", "Is the advanced class right for me?", "python or javascript first", "suggest something for a new manager"]
    - names: ["defer", "switch cohort"]
      description: "Moving to a later run"
      texts: ["life got busy, can I join the spring group", "I'd like to restart with the next intake", "no refund needed, just a later start", "Move me to the September session.", "fell too far behind, can I roll over", "postpone my place please"]
    - names: ["teach a course", "become an instructor"]
      description: "Wanting to create courses"
      texts: ["I'd like to publish my own class", "What share do tutors earn?", "20 years in welding, could I teach here", "How do I submit a syllabus?", "got videos ready and want students", "are you looking for instructors"]
  none: ["Your mascot is adorable", "what's a good desk chair", "My neighbour is so loud", "do you have an office in Spain"]
- name: "campsite"
  questions: ["What is the camper asking?", "Categorise this campground message.", "Select the topic for the warden"]
  labels:
    - names: ["reserve a pitch", "book a site"]
      description: "Booking a place to stay"
      texts: ["room for a tent this friday?", "Two nights with a campervan in August", "we'd like a spot by the lake for the bank holiday", "Any cabins left for half term?", "need three plots side by side", "Can I book for a week?"]
    - names: ["campfires", "fire rules"]
      description: "Whether fires are permitted"
      texts: ["can we toast marshmallows on a real flame", "Is there a burn ban right now?", "are disposable barbecues ok", "May I bring my own fire pit?", "allowed to collect wood to burn?", "what time must the embers be out"]
    - names: ["hookups", "power and water"]
      description: "Utility connections"
      texts: ["is it 30 or 50 amp", "Our post keeps tripping", "can I connect a hose at the van", "Is there a sewer connection on each plot?", "already booked, just need to add electric", "how long a mains lead do I need"]
    - names: ["washrooms", "showers and toilets"]
      description: "Shared wash facilities"
      texts: ["do the showers need coins", "The ladies' block is out of paper", "no hot water in the wash house", "How far are the loos from field B?", "is there a family bathroom", "cubicle 2 is blocked"]
    - names: ["wildlife", "animal encounters"]
      description: "Wild animals at the site"
      texts: ["do we need a bear canister", "Raccoons got into our cooler", "saw a snake by the tap", "Are the midges bad in July?", "a moose is standing by our tent", "something was sniffing round at night"]
    - names: ["trails", "hiking routes"]
      description: "Walks nearby"
      texts: ["easy loop for small kids?", "How long to the waterfall on foot?", "is the ridge path open", "Got a map of the walks?", "where does the summit route start", "best stroll for sunset"]
    - names: ["dogs", "bringing pets"]
      description: "Taking a pet along"
      texts: ["can our lab come too", "Must she be on a lead?", "is there a charge for a second pooch", "Would a cat in the caravan be OK?", "any breeds you don't allow", "he's well behaved, may he stay in the cabin"]
  none: ["Which tent brand is best?", "my boss keeps ringing me", "Who owns the farm next door?", "I forgot my email password"]
