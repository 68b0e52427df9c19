# Model-written and model-labelled.
- name: "clinic_front_desk"
  questions: ["What does the patient need?", "Route this message to the surgery.", "Pick the reason for the call"]
  labels:
    - names: ["book appointment", "see a doctor"]
      description: "Arranging a new visit"
      texts: ["Can someone look at my knee this week?", "need a slot for my son's rash", "I'd like to come in for a check-up.", "anything free tomorrow morning", "Could I see a female GP about headaches?", "want to get this mole looked at"]
    - names: ["cancel appointment", "call off a visit"]
      description: "Dropping a booked visit"
      texts: ["Feeling better so I won't need Thursday", "give my 3pm to someone else", "I can't come and don't want to rebook", "Please cancel the nurse visit.", "take me off tomorrow's list", "won't be there monday, sorry"]
    - names: ["prescription refill", "repeat medication"]
      description: "More of a regular medicine"
      texts: ["down to my last three tablets", "Can you send my inhaler to the usual chemist?", "I don't need to be seen, just more of the thyroid pills", "repeat for my blood pressure meds pls", "Going away and need two months' supply.", "the pharmacy says no refills are left"]
    - names: ["test results", "lab results"]
      description: "Outcome of an investigation"
      texts: ["Are my bloods back?", "had a scan ten days ago and heard nothing", "What did the swab show?", "is my cholesterol number in yet", "Calling about the biopsy result.", "did the x-ray find anything"]
    - names: ["referral", "see a specialist"]
      description: "Being sent on to another service"
      texts: ["Could the doctor send me to a dermatologist?", "physio says they need a letter from you first", "Has my referral gone to the hospital?", "I'd like to be put forward for the sleep clinic", "my insurer needs you to refer me to cardiology", "Can you get me in with an ENT consultant?"]
    - names: ["sick note", "medical certificate"]
      description: "Proof of illness"
      texts: ["Work wants something in writing for my week off", "need a fit note extended", "Can I get a letter to excuse me from exams?", "my boss won't pay me without a certificate", "School requires proof she was ill.", "sign me off for another fortnight please"]
    - names: ["medical records", "copy of my file"]
      description: "Access to the health record"
      texts: ["I'd like everything you hold on me", "send my history to my new practice", "Can I get a printout of my childhood jabs?", "my solicitor needs my notes from 2019", "How do I view my chart online?", "requesting a copy of my records"]
    - names: ["register as a patient", "join the practice"]
      description: "Becoming a new patient"
      texts: ["Just moved here, are you taking people on?", "how do I sign up my newborn", "Am I in your catchment area?", "want to switch to you from the other surgery", "What ID do I need to register?", "I'm a student and don't have a GP yet"]
  none: ["Is the cafe next door open?", "I'm a rep with a new product to show", "lovely flowers in the waiting room", "Which bus goes to the stadium?"]
- name: "pharmacy"
  questions: ["What is the customer asking the pharmacist?", "Classify this pharmacy question.", "Choose the question type"]
  labels:
    - names: ["dosage", "how much to take"]
      description: "Amount and timing"
      texts: ["Is it one or two at a time?", "how many ml for a 4 year old", "I missed this morning's, should I double up?", "how long between doses", "What's the most I can have in a day?", "before bed or with breakfast"]
    - names: ["side effects", "adverse reaction"]
      description: "Unwanted effects of a medicine"
      texts: ["These make me so dizzy", "is a dry cough normal on this", "I've had a rash since starting them.", "will it make me gain weight", "I'm on nothing else, but it gives me nausea", "Can it cause strange dreams?"]
    - names: ["drug interaction", "safe to combine"]
      description: "Taking things together"
      texts: ["Can I have ibuprofen with warfarin?", "is wine ok on these antibiotics", "Does St John's wort affect the pill?", "already on sertraline, can I add a cold remedy", "Why no grapefruit with this?", "do my two prescriptions clash"]
    - names: ["order ready", "pickup status"]
      description: "Whether medicine can be collected"
      texts: ["Is mine ready to collect?", "doctor sent it over at nine, done yet", "How long till it's filled?", "should I come now or after lunch", "Haven't had the text, is it waiting for me?", "has my mum's bag been made up"]
    - names: ["cost", "price and copay"]
      description: "What it costs"
      texts: ["Why is it 60 this time?", "is there a cheaper generic", "How much without insurance?", "do over 60s pay", "Do you take discount cards?", "my copay doubled since last month"]
    - names: ["storage", "how to keep it"]
      description: "Keeping medicine properly"
      texts: ["Does this go in the fridge?", "left my insulin in a hot car", "How long does it last once opened?", "can I keep them in the bathroom", "It froze in the post, is it ruined?", "how do i keep the pens cool on a flight"]
    - names: ["vaccination", "get a jab"]
      description: "Getting immunised"
      texts: ["Do you do flu shots?", "want the shingles one", "Can I walk in for a booster?", "need hep A before my trip", "Book two of us for vaccines on Saturday.", "is my teenager eligible for the HPV jab here"]
  none: ["Do you print passport photos?", "where are the birthday cards", "Is there a loo I can use?", "your automatic door is stuck"]
- name: "vet_practice"
  questions: ["Why is the owner calling the vet?", "Triage this pet message.", "Select the visit type"]
  labels:
    - names: ["emergency", "urgent care"]
      description: "The animal needs help right now"
      texts: ["dog ate a whole bar of dark chocolate", "My cat was hit by a car", "he's collapsed and his gums are white", "She's been fitting for five minutes.", "this can't wait, he's struggling to breathe", "belly swollen hard and retching nothing"]
    - names: ["vaccination", "booster shots"]
      description: "Routine immunisation"
      texts: ["Puppy's due her second lot", "kennels want his jabs up to date", "Need a rabies shot for travel.", "got your reminder card about the annual booster", "When do kittens get their first injections?", "she's not ill, just needs her yearly needles"]
    - names: ["neutering", "spay or castrate"]
      description: "Sterilisation"
      texts: ["What age can he have the snip?", "don't want her having kittens", "Book my rabbit in to be spayed.", "how much to get a tomcat fixed", "Should we wait until after her first season to have her done?", "time to have him castrated"]
    - names: ["dental care", "teeth cleaning"]
      description: "Mouth and teeth"
      texts: ["his breath could strip paint", "Lots of brown tartar at the back", "she's got a wobbly canine", "How much is a scale and polish?", "gums look red when he chews", "My guinea pig's incisors are overgrown"]
    - names: ["fleas and worms", "parasite treatment"]
      description: "Parasite control"
      texts: ["little black specks jumping in her fur", "Saw what looks like rice in his poo", "need more of the spot-on", "What's best against ticks?", "time for the three monthly wormer", "I think she has ear mites"]
    - names: ["diet advice", "feeding"]
      description: "Food and weight"
      texts: ["How much should a beagle eat?", "she's getting tubby, what do I cut", "Is raw food a good idea?", "when do we switch to adult kibble", "Best food for an older cat?", "are carrots ok as treats"]
    - names: ["end of life", "euthanasia"]
      description: "Saying goodbye to a pet"
      texts: ["I think it's time to let him go", "can you come to the house to put her to sleep", "We don't want more treatment, just a peaceful end", "how will I know when she's had enough", "Can we have his ashes afterwards?", "she's 19 and suffering, we've decided"]
  none: ["Look at this cute photo of him", "what's a good name for a parrot", "I want to study to be a vet", "Is the car park free?"]
- name: "dental_office"
  questions: ["What does the dental patient want?", "Tag the dentist enquiry.", "Which treatment is it about?"]
  labels:
    - names: ["toothache", "dental pain"]
      description: "A tooth hurts"
      texts: ["throbbing all night on the lower left", "Cold drinks send me through the roof", "my jaw is swollen and I can't chew", "Nothing's chipped but it really aches", "painkillers aren't touching it", "Sharp jolt whenever I bite down."]
    - names: ["broken tooth", "lost filling"]
      description: "A tooth or restoration is damaged"
      texts: ["bit an olive stone and a corner came off", "My crown is in a tissue in my pocket", "filling fell out, doesn't hurt", "Son chipped his front one on the trampoline.", "there's a jagged edge cutting my tongue", "veneer popped off at lunch"]
    - names: ["check-up", "routine cleaning"]
      description: "Regular exam and hygiene"
      texts: ["It's been six months, time to come in", "want a scale and polish", "No problems, just the usual look-over", "book the kids for their regular visit", "Is the hygienist free in March?", "haven't been in years and should get checked"]
    - names: ["whitening", "bleaching"]
      description: "Making teeth lighter"
      texts: ["want a brighter smile for the wedding", "Can you lift coffee stains a few shades?", "are the home trays as good as the laser", "They're straight enough, just yellow", "How long does bleaching last?", "need more of the peroxide gel"]
    - names: ["braces", "straightening"]
      description: "Aligning teeth"
      texts: ["my front ones overlap", "Am I too old for clear aligners?", "daughter has a big overbite", "I'd like to close this gap.", "do you do orthodontics", "they've drifted crooked since I was a teen"]
    - names: ["dentures and implants", "replace missing teeth"]
      description: "Replacing teeth that are gone"
      texts: ["I've had a space since the extraction and want it filled", "my plate keeps slipping", "How much for a screw-in one?", "bridge or implant, which is better", "Mum needs a new set of false teeth.", "lost two molars years ago, options?"]
  none: ["Can I park behind the building?", "what toothpaste ad was that song from", "I need an eye test", "Your fish tank is lovely"]
- name: "gym_members"
  questions: ["What does the member want?", "Sort this gym message.", "Pick the front desk request"]
  labels:
    - names: ["join", "new membership"]
      description: "Signing up"
      texts: ["How do I become a member?", "want to start in January, sign me up", "Is there a joining fee?", "my wife and I would both like to enrol", "Just moved nearby and need somewhere to train", "ready to commit after my trial"]
    - names: ["freeze membership", "put on hold"]
      description: "Suspending for a while"
      texts: ["broke my ankle, out for 8 weeks", "Working abroad till June, can I stop paying until then?", "I don't want to quit, only take a break", "pause me over the summer", "Pregnant and would like to come back next year.", "can you suspend it during exams"]
    - names: ["cancel membership", "quit the gym"]
      description: "Leaving for good"
      texts: ["I never go, end it", "Moving away permanently, close my account", "don't freeze it, I'm finished", "how much notice to leave", "Please terminate my contract.", "found somewhere cheaper so I'm out"]
    - names: ["book a class", "class reservation"]
      description: "A place in a group session"
      texts: ["Any space in tonight's spin?", "put me down for 7am yoga", "Add me to the pilates waitlist.", "two spots for saturday circuits", "Can I get into aqua on Wednesday?", "save me a place at boxing"]
    - names: ["personal training", "one-to-one coach"]
      description: "Individual coaching"
      texts: ["I'd like someone to teach me to deadlift", "how much for ten PT sessions", "Not a group thing, I want my own coach", "need a tailored programme and someone to push me", "Is there a trainer who knows marathon prep?", "could a coach work with me twice a week"]
    - names: ["broken equipment", "machine fault"]
      description: "Kit is out of order"
      texts: ["treadmill 4 stops dead mid run", "The cable on the lat pulldown is fraying", "rower screen is blank", "One bench wobbles badly.", "sauna's been cold all week", "Pedal came off the bike by the window"]
    - names: ["guest pass", "bring a friend"]
      description: "Bringing a visitor"
      texts: ["Can my sister come with me on Sunday?", "mate's in town, can he train once", "How many visitors do I get a month?", "she doesn't want to join, just tag along today", "Is there a day pass for my partner?", "bringing my dad for a swim, ok?"]
  none: ["How much protein is in an egg?", "the playlist today was great", "Who won the marathon?", "I sell vending machines"]
- name: "salon_booking"
  questions: ["Which service is the client after?", "Match the message to a treatment.", "What should be booked?"]
  labels:
    - names: ["haircut", "trim"]
      description: "Cutting hair"
      texts: ["just an inch off the ends", "I want to go for a bob", "fringe is in my eyes", "Skin fade, number two on top.", "leave the colour, only tidy the layers", "My boy needs a chop before school"]
    - names: ["hair colour", "dye or highlights"]
      description: "Changing hair colour"
      texts: ["roots are showing badly", "I'd like to go copper", "balayage for summer please", "Can you cover my greys?", "box dye turned it green, help", "Keep the length but make me blonde"]
    - names: ["nails", "manicure or pedicure"]
      description: "Hand and foot grooming"
      texts: ["gel infills on friday?", "French tips for a wedding", "toes need doing before the beach", "Two acrylics have snapped.", "soak off and a fresh set", "Can I get a mani at lunch?"]
    - names: ["massage", "body treatment"]
      description: "Hands-on muscle relaxation"
      texts: ["my shoulders are in knots", "An hour of deep tissue please", "hot stones for two", "Something to loosen my lower back.", "do you do a prenatal rub down", "I'd like a Swedish massage"]
    - names: ["facial", "skin treatment"]
      description: "Care for facial skin"
      texts: ["my pores are so clogged", "Something hydrating for a dull complexion", "do you offer peels", "I'd like to try microdermabrasion.", "breakouts on my chin, need a deep cleanse", "want to glow before the party, no makeup though"]
    - names: ["waxing", "hair removal"]
      description: "Removing body hair"
      texts: ["full legs and underarms", "Bikini line before Saturday", "can you do my back, it's a forest", "Upper lip threading please.", "sick of shaving, do you do sugaring", "need a wax before holiday"]
    - names: ["makeup", "makeover"]
      description: "Applying cosmetics"
      texts: ["smoky eye for prom", "Bridal trial plus three bridesmaids' faces", "full glam for a photoshoot", "Could someone do my foundation and contour?", "natural look for headshots", "makeup for a gala at six"]
  none: ["Do you take cash?", "I left my coat there", "what's the wifi code", "Are you renting out a chair?"]
- name: "childcare"
  questions: ["What is the parent telling the nursery?", "Categorise this parent message.", "Which office task follows?"]
  labels:
    - names: ["report absence", "child not coming"]
      description: "The child will be away"
      texts: ["She's got chickenpox so home all week", "we're at grandma's tomorrow, don't expect him", "Keeping her off today, bit of a temperature", "not late, he's just not coming in", "Away on holiday from the 3rd to the 10th.", "sick twice overnight so staying with me"]
    - names: ["late pickup", "running behind"]
      description: "The parent will collect late"
      texts: ["train's stuck, I'll be there 6:15", "Meeting overran, twenty minutes sorry", "still me collecting, just later than usual", "Traffic is awful, please hang on to her", "won't make it by closing", "On my way but delayed."]
    - names: ["different collector", "pickup authorisation"]
      description: "Someone else will collect"
      texts: ["Her aunt is fetching her today", "add our neighbour to the approved list", "Grandad will come at the usual time, he knows the password", "new nanny starts collecting monday", "It won't be me tonight, it's my brother.", "please let my friend take him home"]
    - names: ["enrolment", "apply for a place"]
      description: "Getting a place"
      texts: ["Any space for a one year old from September?", "how long is the waiting list", "We'd like to register our twins.", "due in March, is it too early to apply", "Can his baby sister start too?", "looking for three days a week for my toddler"]
    - names: ["fees", "childcare invoice"]
      description: "Money matters"
      texts: ["Do we pay for bank holidays?", "funded hours aren't showing on the bill", "Is there a sibling discount?", "need a statement for tax", "Why did it go up by 40?", "can I pay with employer vouchers"]
    - names: ["medication and allergies", "health instructions"]
      description: "Medical needs during the day"
      texts: ["antibiotic at noon, it's in his bag", "She's been diagnosed with a dairy intolerance", "new epipen is with the front desk", "He's coming in, but needs two puffs before outdoor play", "no strawberries, they give her hives", "Please put the eczema cream on after lunch."]
    - names: ["daily update", "how is my child"]
      description: "Asking how the day is going"
      texts: ["Did he stop crying after I left?", "has she napped yet", "How much lunch did he eat?", "any chance of a photo", "Is she settling with the others?", "just checking how he's doing"]
  none: ["Thanks for the lovely card", "know any good family films?", "The gate sign has a typo", "I'm selling a used pram"]
- name: "wellbeing_coach"
  questions: ["What does the user want help with?", "Choose the coaching topic.", "Which programme fits?"]
  labels:
    - names: ["sleep", "insomnia"]
      description: "Trouble sleeping"
      texts: ["I lie awake until 3 every night", "keep waking at four and can't drift off", "How do I get my body clock back after night shifts?", "not stressed, I just can't nod off", "Need a better bedtime routine.", "eight hours in bed and still exhausted"]
    - names: ["stress", "feeling overwhelmed"]
      description: "Coping with pressure"
      texts: ["everything is too much at work right now", "My chest tightens when I open my inbox", "I can't switch off", "Need a way to calm down before presentations.", "juggling so much I could scream", "always tense and on edge"]
    - names: ["quit smoking", "stop nicotine"]
      description: "Giving up tobacco or vapes"
      texts: ["twenty a day and I want it to be zero", "Do patches really work?", "day 3 without and I'm dying for a cig", "I can't put the vape down.", "lit up again after six months clean", "how do I get through coffee without one"]
    - names: ["healthy eating", "nutrition"]
      description: "Improving diet"
      texts: ["I live on takeaways", "How do I get more veg in?", "can't stop snacking on biscuits", "What's a decent breakfast?", "exercise is fine, my meals are the problem", "want to cut back on sugar"]
    - names: ["exercise", "get active"]
      description: "Moving more"
      texts: ["I sit all day and get puffed on stairs", "want to run a 5k by spring", "Simple workouts with no equipment?", "how do I build up my steps", "I'd like to get stronger at 60.", "haven't done sport since school"]
    - names: ["drink less", "cut down alcohol"]
      description: "Reducing alcohol"
      texts: ["a bottle of wine a night has become normal", "Want to try a dry month", "how do I say no at the pub", "I'm tired of hangovers.", "one beer always becomes six", "How many units is too many?"]
    - names: ["loneliness", "social connection"]
      description: "Wanting company"
      texts: ["I haven't spoken to anyone in days", "new city and no friends", "Weekends feel so empty since the divorce", "how do adults meet people", "Everyone seems to have a group but me.", "working from home is isolating"]
  none: ["How do I change the app language?", "what's the tallest mountain", "My invoice is wrong", "recommend a good pension fund"]
