# Model-written and model-labelled.
- name: "city_hotline"
  questions: ["What is the resident reporting?", "Send this to the right city crew.", "Pick the street problem"]
  labels:
    - names: ["pothole", "road damage"]
      description: "The road surface is damaged"
      texts: ["crater outside number 12 just took out my wheel", "The tarmac is crumbling at the junction", "big hole in the bike lane", "Road has sunk around the manhole.", "cars swerve to miss the dip on Mill Lane", "Asphalt has cracked right across"]
    - names: ["streetlight out", "public lighting"]
      description: "A lamp is not working"
      texts: ["our end of the road is pitch black at night", "Lamp by the bus stop flickers", "the path through the park has been dark for weeks", "Post 44 stays on all day and off all night.", "not the traffic signal, the lamp above it is dead", "underpass bulbs have all gone"]
    - names: ["graffiti", "vandalism"]
      description: "Paint or deliberate damage"
      texts: ["someone's tagged the war memorial", "Rude words sprayed on the school wall", "bus shelter smashed by kids again", "Paint all over the footbridge.", "swings were set on fire last night", "Please scrub the slogans off the library"]
    - names: ["abandoned vehicle", "dumped car"]
      description: "A vehicle has been left"
      texts: ["van with flat tyres hasn't moved since March", "No plates, windows out, just sitting there", "rusty hatchback growing moss on our street", "A burnt scooter has been left in the alley.", "nobody knows whose caravan this is, been here months", "Can you tow the wreck by the garages?"]
    - names: ["blocked drain", "street flooding"]
      description: "Water is not draining"
      texts: ["huge puddle across the road whenever it rains", "The grate is packed with leaves", "water's coming up out of the gully", "Corner is ankle deep again.", "storm sewer is overflowing onto the pavement", "The road's intact but it turns into a lake"]
    - names: ["tree problem", "fallen branch"]
      description: "Public trees need attention"
      texts: ["big limb down across the footpath", "The oak is leaning toward the houses", "branches hide the stop sign", "That elm looks dead and ready to drop.", "overgrown sycamore is touching the wires", "trunk split in the wind"]
    - names: ["stray animal", "animal control"]
      description: "Loose or dead animals"
      texts: ["dog with no collar wandering by the shops", "There's a dead badger on the verge", "sheep loose on the bypass", "A colony of feral cats lives behind the depot.", "injured swan near the bridge", "Two huskies running around with no owner"]
  none: ["When is the mayor's speech?", "how do I pay my property tax", "Where can I get married?", "love the new flower beds"]
- name: "government_documents"
  questions: ["Which service does the citizen need?", "Direct this person to the right counter.", "What are they applying for?"]
  labels:
    - names: ["passport", "travel document"]
      description: "Getting or renewing a passport"
      texts: ["mine runs out in May and I fly in June", "Baby needs her first one to go abroad", "dog chewed the photo page and I travel next week", "Is there a same-day passport service?", "no blank pages left for stamps", "Not the driving one, the booklet for crossing borders"]
    - names: ["driving licence", "driver's license"]
      description: "Permission to drive"
      texts: ["I passed my road test, how do I get the card?", "want a learner's permit", "Swap my foreign licence for a local one", "turning 70 and need to renew to stay behind the wheel", "How do I add the motorcycle category?", "lost the card I show police when pulled over"]
    - names: ["birth certificate", "register a birth"]
      description: "Records of being born"
      texts: ["our son arrived on Tuesday, where do we record it", "I need the long form showing both parents", "How many days do we have to register a newborn?", "copy of the record from when I was born in 1984", "Can the father be added to her entry?", "need official proof of where I was born"]
    - names: ["marriage licence", "wedding paperwork"]
      description: "Legal steps to marry"
      texts: ["We're tying the knot in June, what do we file?", "how do we give notice to wed", "Do we need witnesses for a civil ceremony?", "just got engaged, what's the legal bit", "My fiance is divorced, which papers must he bring?", "want to book the registrar to marry us"]
    - names: ["voter registration", "electoral roll"]
      description: "Being able to vote"
      texts: ["just turned 18 and want a say in May", "Am I on the list for the election?", "moved house, will I still get a polling card", "Deadline to sign up for the referendum?", "I'd like to register to vote.", "my name wasn't there at the ballot station"]
    - names: ["business permit", "trading licence"]
      description: "Permission to trade"
      texts: ["I want to run a taco truck", "What do I need to sell at the street market?", "opening a bar and need to serve alcohol", "Can I put cafe tables on the pavement?", "starting a home bakery, who approves it", "Renew my shop's operating permit."]
    - names: ["building permit", "planning permission"]
      description: "Permission to build"
      texts: ["we'd like to add a second storey", "Do I need approval for a garden office?", "converting the garage into a bedroom", "How tall can my fence be without asking?", "submitting drawings for an extension", "I want to knock down the barn and put up a house."]
    - names: ["residence permit", "immigration"]
      description: "Permission to live in the country"
      texts: ["my student visa ends soon and I've found a job", "How can my wife join me from overseas?", "been here five years, can I stay permanently", "I need to extend my right to remain.", "employer is sponsoring me, which form", "Arrived last week as a foreign worker, what card do I need?"]
  none: ["Is there a vending machine in here?", "who's the current minister", "My bin wasn't emptied", "what a long queue"]
- name: "tax_office"
  questions: ["What is the taxpayer asking?", "Classify this tax helpline call.", "Choose the helpline option"]
  labels:
    - names: ["refund status", "where is my refund"]
      description: "Waiting for money back"
      texts: ["Filed in February and still no money", "when will the overpayment reach me", "Tracker has said processing for 9 weeks", "you owe me 800, where is it", "Has my rebate been issued?", "I don't owe anything, I'm waiting on you to pay"]
    - names: ["filing extension", "more time to file"]
      description: "Delaying the return"
      texts: ["I won't have my papers by the deadline", "can I send it in October instead", "My accountant's in hospital, we need a few weeks", "I can pay, I just can't finish the forms in time", "How do I request an extension?", "abroad until after the due date, can it wait"]
    - names: ["payment plan", "pay in instalments"]
      description: "Spreading a tax debt"
      texts: ["I owe 6k and haven't got it", "Could I do 200 a month?", "return's done but I can't pay in one go", "Can the balance be spread over a year?", "want to set up instalments", "need to clear my arrears gradually"]
    - names: ["amend return", "correct a mistake"]
      description: "Fixing a filed return"
      texts: ["I forgot to include my side income", "typed 52,000 instead of 25,000", "Another wage slip turned up after I submitted", "How do I change last year's filing?", "ticked single but I'm married", "Already sent it and spotted an error."]
    - names: ["deductions", "what can I claim"]
      description: "Allowable expenses and credits"
      texts: ["Can I write off my home office?", "do charity gifts lower what I owe", "Are work boots an allowable expense?", "is there relief for tuition", "What mileage can a courier claim?", "does childcare count for a credit"]
    - names: ["audit", "compliance check"]
      description: "Being examined by the authority"
      texts: ["Letter says you're examining my 2022 books", "what should I show the inspector", "Why was I selected for review?", "you've asked for three years of receipts", "Can my accountant attend the audit?", "an officer wants to visit my shop to check records"]
    - names: ["tax number", "taxpayer id"]
      description: "Getting or finding an identifier"
      texts: ["Just went freelance and need a reference", "I've lost my ten digit ID", "How does a new company get its number?", "employer keeps asking for my TIN", "Never been issued one, how do I apply for the identifier?", "where do I find my taxpayer code"]
  none: ["Taxes are too high in this country", "which shares should I buy", "Are you recruiting graduates?", "my passport has expired"]
- name: "legal_intake"
  questions: ["Which area of law is this?", "Assign the enquiry to a practice group.", "What sort of lawyer does this person need?"]
  labels:
    - names: ["family law", "divorce and custody"]
      description: "Separation and children"
      texts: ["my wife and I are splitting up", "He won't let me see the kids", "ex stopped paying child support", "We want a prenup.", "who keeps the house if we separate", "Can she move abroad with our son without my consent?"]
    - names: ["employment law", "workplace dispute"]
      description: "Problems with an employer"
      texts: ["Fired the week I said I was pregnant", "boss hasn't paid overtime in two years", "Is this non-compete enforceable?", "offered a severance package, should I sign", "I wasn't hurt at work, I was pushed out for whistleblowing", "passed over because of my age"]
    - names: ["personal injury", "accident claim"]
      description: "Compensation for being hurt"
      texts: ["slipped on a wet shop floor and broke my hip", "A van knocked me off my bike", "whiplash since the crash, other driver's fault", "Scaffolding fell on me as I walked by.", "neighbour's dog bit my hand, needed surgery", "Can I sue over the burns from a faulty heater?"]
    - names: ["criminal defence", "facing charges"]
      description: "Accused of an offence"
      texts: ["my son was arrested last night", "Police want to interview me under caution", "caught driving over the limit, court on the 9th", "I'm accused of shoplifting and didn't do it.", "need a bail hearing", "Should I plead guilty?"]
    - names: ["wills and estates", "probate"]
      description: "Inheritance and planning for death"
      texts: ["Dad died without leaving any instructions", "I want everything to go to my niece", "I've been named executor, now what", "Can we contest Mum's will?", "set up a trust for the grandkids after I'm gone", "My brother is hiding assets from the inheritance"]
    - names: ["immigration", "visas and citizenship"]
      description: "The right to live in a country"
      texts: ["got a letter saying I must leave in 30 days", "I'd like to naturalise", "my husband's green card was denied", "We need to seek asylum.", "overstayed by a year, what are my options", "Can I sponsor my mother to come here?"]
    - names: ["intellectual property", "patents and copyright"]
      description: "Protecting ideas and brands"
      texts: ["someone's selling my artwork on shirts", "I invented a valve and want to protect it", "a rival is using a name almost like ours", "How do I register a trademark?", "my song was sampled without asking", "They copied my book chapter for chapter."]
    - names: ["housing law", "landlord and tenant"]
      description: "Disputes over rented homes"
      texts: ["landlord changed the locks on me", "My tenant is five months behind and won't go", "served an eviction notice with a week's warning", "Mould everywhere and the owner refuses to act.", "can they double the rent mid lease", "agency is keeping my bond for no reason"]
  none: ["Where do I park for your office?", "I'd like an internship", "What's a good courtroom drama?", "we sell printer toner"]
- name: "school_office"
  questions: ["Why is the parent writing to the school?", "File this message for the school office.", "Pick the subject"]
  labels:
    - names: ["absence", "off school"]
      description: "The pupil will not attend"
      texts: ["He's been sick all night so won't be in", "dentist at 10, she'll miss the morning", "We have a funeral on Friday and he'll be away", "still got tonsillitis, another day home", "Please excuse her from lessons tomorrow.", "not truanting, he's in bed with flu"]
    - names: ["admissions", "apply for a place"]
      description: "Joining the school"
      texts: ["We're moving to the area, any room in year 5?", "when do applications close for September", "What's the catchment for new starters?", "want to transfer my daughter from her current school", "Is there an entrance test?", "where are we on the waiting list"]
    - names: ["bullying", "peer problem"]
      description: "A child is being mistreated"
      texts: ["Older boys take his bag and call him names", "she cries every morning because of a group of girls", "There's a class chat mocking my son", "he came home bruised, pushed again", "Nobody lets her sit with them and they laugh at her.", "I want this bullying stopped"]
    - names: ["school meals", "lunch"]
      description: "Food at school"
      texts: ["How do I top up his dinner money?", "is there a veggie option", "Do we qualify for free lunches?", "switching to packed from next week", "What's on the canteen menu?", "she says the portions are tiny"]
    - names: ["transport", "school bus"]
      description: "Getting to and from school"
      texts: ["The 7:50 never came to our stop", "can he get a seat on the coach from the village", "She's lost her bus pass", "which route passes the garden centre", "Could the drop-off point be moved closer?", "driver left before the kids got out"]
    - names: ["grades", "academic progress"]
      description: "How the pupil is doing"
      texts: ["Why did he get a D in maths?", "is she keeping up with reading", "When do report cards come out?", "worried his marks are slipping", "I'd like to discuss her mock results.", "he's happy enough, but is he on track"]
    - names: ["uniform", "dress code"]
      description: "What pupils wear"
      texts: ["Are black trainers allowed?", "where do I buy the blazer", "Can they wear shorts in this heat?", "any second hand jumpers going", "What's needed for PE kit?", "is a nose stud against the rules"]
    - names: ["trips", "excursions"]
      description: "School outings"
      texts: ["What time are they back from the museum?", "lost the consent slip for the farm visit", "Do you need parent volunteers for the zoo?", "how much is the ski week", "Is there still room on the Paris exchange?", "what should he take to camp"]
  none: ["Can our choir hire the hall?", "I was a pupil in 1975", "Happy holidays to all the staff", "we sell interactive whiteboards"]
- name: "university_services"
  questions: ["Which student service should help?", "Route the student's question.", "What does the student need?"]
  labels:
    - names: ["course registration", "enrol in classes"]
      description: "Adding or dropping classes"
      texts: ["Organic chem is full, can I get an override?", "want to drop stats and take Spanish", "The portal says I lack a prerequisite", "two of my modules clash", "When can second years pick electives?", "add me to section B please"]
    - names: ["financial aid", "scholarships"]
      description: "Help paying for study"
      texts: ["my grant hasn't come through", "Any bursaries for single parents?", "dad lost his job and I can't cover tuition", "Will going part time affect my loan?", "how do I renew my scholarship", "Is there an emergency fund?"]
    - names: ["student housing", "dorms"]
      description: "University accommodation"
      texts: ["I can't live with my roommate any longer", "When's move-in day for freshers?", "can I stay in halls over summer", "I'd prefer an ensuite next year.", "heater in my dorm is dead", "Are there flats for couples on campus?"]
    - names: ["transcript", "academic record"]
      description: "Official proof of study"
      texts: ["Grad school wants my marks sent directly", "need a sealed copy of my record", "Employer is asking for proof of my degree", "I'm not disputing anything, I just need my grades on letterhead", "How do I order a transcript?", "graduated in 2011, can I still get my results document"]
    - names: ["deadline extension", "late submission"]
      description: "More time for coursework"
      texts: ["laptop died and the essay's due at noon", "Could I hand it in Monday instead?", "been ill all week and the report isn't done", "I need two more weeks for my thesis.", "family emergency, can't finish on time", "any chance of 48 extra hours"]
    - names: ["grade appeal", "re-mark"]
      description: "Challenging a mark"
      texts: ["I deserved more than 52", "The marker skipped my last page", "can someone else look at my exam", "My score was added up wrong.", "I want to contest the fail", "The comments are glowing so why a C?"]
    - names: ["counselling", "mental health support"]
      description: "Emotional support"
      texts: ["I've been having panic attacks", "so homesick I can't leave my room", "Is there someone I can talk to? I feel low.", "not about my coursework, I'm just not coping", "I'd like to see a therapist", "haven't felt like myself since the breakup"]
    - names: ["careers advice", "job help"]
      description: "Finding work"
      texts: ["Could someone check my CV?", "no idea what to do with a history degree", "Where do I find internships?", "I'd like a mock interview", "When's the employer fair?", "how do I get into consulting after graduating"]
  none: ["Who won the rowing?", "best pizza near campus", "The fountain is full of foam", "is the dean really retiring"]
- name: "library_desk"
  questions: ["What does the library user want?", "Tag this library request.", "Choose the service"]
  labels:
    - names: ["renew loan", "keep a book longer"]
      description: "Extending a loan"
      texts: ["I'm only halfway through, can I have two more weeks?", "extend everything on my card", "Due tomorrow but I'm away", "can I hang on to the atlas a bit", "Please renew the three cookbooks.", "not overdue yet and I'd like to keep it that way, push the date"]
    - names: ["reserve a book", "place a hold"]
      description: "Requesting an item"
      texts: ["Put me in the queue for the new thriller", "can you set it aside when it comes back", "Could you get it sent over from the central branch?", "save me the large print copy", "I'd like to reserve volume two.", "all copies are out, I want the next one"]
    - names: ["fines", "overdue charges"]
      description: "Money owed"
      texts: ["How much do I owe?", "I was in hospital, could you waive the late fees", "It says 4.20 on my account, why", "can I pay the penalty online", "I returned it on time yet was charged.", "what's the daily rate if it's late"]
    - names: ["library card", "membership"]
      description: "Joining or replacing a card"
      texts: ["How do I join?", "lost my card somewhere", "Can my five year old get her own?", "what ID do I bring to sign up", "My membership has lapsed.", "can non residents become borrowers"]
    - names: ["ebooks", "digital borrowing"]
      description: "Electronic lending"
      texts: ["The audiobook won't download", "can I borrow on my e-reader", "Which app do I need for magazines?", "don't want the paper one, is there a digital copy", "Title vanished from my tablet.", "how do I stream your films"]
    - names: ["room booking", "study space"]
      description: "Reserving a space"
      texts: ["Need somewhere for six of us to revise on Friday", "can our knitting club use the upstairs", "Is a quiet booth free at 2?", "want the meeting room for an hour", "Do you have a private spot for a video interview?", "book a carrel for the week"]
    - names: ["research help", "reference question"]
      description: "Help finding information"
      texts: ["I'm tracing my great grandfather", "Where would I find 1920s local newspapers?", "need peer reviewed sources on bee decline", "Do you have old maps of the docks?", "how do I search the journal databases", "Looking for census figures for my project."]
  none: ["It's chilly in here", "I wrote a novel, want to hear the plot?", "Where's the post office?", "your cat mural is cute"]
- name: "charity_supporters"
  questions: ["What does the supporter want to do?", "Sort the charity's inbox.", "Pick the supporter intent"]
  labels:
    - names: ["donate money", "give"]
      description: "Making a financial gift"
      texts: ["I'd like to send 50 for the flood appeal", "can I set up something monthly", "Who do I make the cheque out to?", "no time to help out but happy to chip in", "Take a tenner from my card.", "want to contribute in memory of my aunt"]
    - names: ["donate goods", "give items"]
      description: "Giving things"
      texts: ["I have five bags of winter coats", "Could you use a cot and a pram?", "clearing out tins and pasta, want them", "We've 20 old laptops going spare.", "can't give cash but I've got blankets", "Where do I drop off toys?"]
    - names: ["volunteer", "offer time"]
      description: "Offering unpaid help"
      texts: ["I'm free on Tuesdays and can drive", "retired nurse, could I be useful", "Need extra hands at Christmas?", "our team wants to spend a day helping", "How do I become a volunteer?", "happy to do shifts in the shop"]
    - names: ["fundraise", "sponsored event"]
      description: "Raising money from others"
      texts: ["I'm running a marathon for you", "planning a bake sale, can you send posters", "Could I borrow collection buckets?", "shaving my head for sponsorship", "Our school wants to hold a quiz night in your aid.", "how do I set up a page so friends can back me"]
    - names: ["stop donating", "cancel regular gift"]
      description: "Ending a recurring gift"
      texts: ["Money's tight, I have to end my monthly gift", "please don't take any more", "My late father's payments need to stop.", "cancel the standing order", "I still like your work but can't keep giving", "make this month's the last"]
    - names: ["request help", "need support"]
      description: "Asking to receive assistance"
      texts: ["we have no food until Friday", "I'm sleeping in my car, can you do anything", "How do I get a parcel for my family?", "my elderly neighbour needs your service", "I used to give, now I'm the one who needs it", "can't afford school shoes for my kids"]
  none: ["Who is your chief executive?", "nice article in the paper", "Your website has a typo", "what's the time in Nairobi"]
- name: "social_benefits"
  questions: ["What is the claimant contacting us about?", "Route this benefits query.", "Select the case action"]
  labels:
    - names: ["new application", "apply for support"]
      description: "Starting a claim"
      texts: ["Laid off on Friday, how do I sign on?", "I want to put in for housing help", "Where's the form to start?", "never claimed before and need to begin", "I'd like to apply as a carer.", "ready to submit my first claim"]
    - names: ["eligibility", "do I qualify"]
      description: "Whether someone is entitled"
      texts: ["Can students get anything?", "I have 9k saved, does that rule me out", "Would I qualify working 15 hours?", "not applying yet, just wondering if I'd be entitled", "Is there an age limit?", "do self employed people count"]
    - names: ["missing payment", "money not received"]
      description: "An expected payment did not come"
      texts: ["It's usually in by Tuesday and there's nothing", "account's empty, where's this month's", "I've not been paid since the 3rd", "nothing has changed my end but the money didn't come", "Rent's due and your transfer hasn't arrived.", "why no deposit today"]
    - names: ["change of circumstances", "report a change"]
      description: "Life details have changed"
      texts: ["My partner has moved in", "started a part time job monday", "We've had another baby.", "my rent went up to 750", "Eldest has left home", "I need to tell you I've moved"]
    - names: ["appeal", "challenge a decision"]
      description: "Disputing an outcome"
      texts: ["You scored me zero and I can barely walk", "I disagree with the sanction", "Please look at the refusal again.", "how do I take this to tribunal", "The assessor's report is full of errors, I want it overturned", "I am asking for a reconsideration"]
    - names: ["report fraud", "tip-off"]
      description: "Someone else is cheating"
      texts: ["my neighbour claims while working cash in hand", "Somebody's using my identity to collect payments", "she says she lives alone but doesn't", "He's still drawing his dead mother's pension.", "want to report a false claim anonymously", "a man I know is faking his injury for the money"]
  none: ["Which bus stops outside?", "the hold music is dreadful", "How do I renew my passport?", "who's going to win the election"]
