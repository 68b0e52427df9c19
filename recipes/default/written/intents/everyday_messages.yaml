# Model-written and model-labelled.
- name: "family_chat"
  questions: ["What does the sender want?", "What is this family text for?", "Pick the purpose of the message"]
  labels:
    - names: ["ask for a lift", "need picking up"]
      description: "Wants to be driven"
      texts: ["missed the last bus, can you come get me", "Practice ends at 5, will you be outside?", "it's pouring and I'm at the station with no coat", "Could you run me to the airport on Sunday, love?", "don't need money, just a ride home", "any chance of dropping me in town"]
    - names: ["shopping errand", "buy something"]
      description: "Wants something from the shop"
      texts: ["we're out of milk", "Grab bin bags on your way back", "if you pass the chemist get plasters", "Could you pick up two onions and some foil?", "need bread, the seeded one not white", "cat food!! she's staring at me"]
    - names: ["borrow money", "ask for cash"]
      description: "Wants a loan or funds"
      texts: ["can you spot me 20 till friday", "Rent's due and I'm a bit short, I hate asking", "pls send a tenner for lunch", "I'll pay you back after payday, promise.", "car repair wiped me out, could you help with 200", "my card's empty and I need books"]
    - names: ["ask permission", "may I"]
      description: "Wants to be allowed something"
      texts: ["can I stay over at her house tonight", "Is it ok if I dye my hair?", "everyone's going to the party, pleeease say yes", "Would you mind if I used the car?", "am I allowed to stay out till 11", "I've done my homework so can I go on the console"]
    - names: ["check in", "arrived safely"]
      description: "Letting them know all is well"
      texts: ["just landed, all fine", "Home now, don't wait up worrying", "made it to the hostel in one piece", "Just to say we got back safely.", "no need to fetch me, I'm already there", "through the door, roads were ok"]
    - names: ["invite", "come over"]
      description: "Asking someone to join"
      texts: ["roast at ours on sunday, you in?", "We'd love to have you for Christmas", "fancy the cinema tonight", "Come round for cake at four.", "bbq saturday, bring the kids", "Dad and I are going to the coast, want to join?"]
    - names: ["chore reminder", "do the housework"]
      description: "Telling someone to do a household job"
      texts: ["bins go out tonight", "That dishwasher won't empty itself", "hang the washing before I'm back pls", "Your room had better be tidy by six.", "has anyone walked the dog? do it now", "the lawn, today, I mean it"]
    - names: ["share good news", "announcement"]
      description: "Telling something happy"
      texts: ["I PASSED, first time!!", "We got the house!", "it's a girl, 7lb 2", "They offered me the job this morning.", "scan came back all clear", "guess who just got engaged"]
  none: ["lol look at this pigeon", "What was that actor called?", "ugh, mondays are the worst", "I think the moon's full tonight"]
- name: "neighbourhood_board"
  questions: ["Why did the person post?", "Choose the board for this post.", "What kind of neighbourhood post is it?"]
  labels:
    - names: ["for sale", "selling"]
      description: "Offering something for money"
      texts: ["Oak table, 60 or nearest offer", "kids bike, barely used, 25 quid", "Not free I'm afraid, asking 15 for the lot.", "two concert tickets at face value", "Selling our chest freezer, buyer collects", "firewood 5 a bag"]
    - names: ["giving away", "free stuff"]
      description: "Offering something for nothing"
      texts: ["box of jam jars on the wall, help yourself", "Too many courgettes, come and take some", "sofa going to whoever can carry it", "I don't want anything for it, just glad to see it used.", "moving boxes up for grabs", "free rubble if anyone needs hardcore"]
    - names: ["borrow", "lend me"]
      description: "Wanting temporary use of something"
      texts: ["anyone got a tall ladder for an hour", "Could I use someone's pressure washer this weekend?", "need a travel cot for two nights, will return it clean", "Don't want to buy a tile cutter for one job, who has one?", "jump leads anyone? five mins", "looking to borrow six folding chairs"]
    - names: ["lost pet", "missing animal"]
      description: "An animal has gone missing"
      texts: ["our tabby hasn't been home since tuesday", "Please check your sheds for a small black cat", "spaniel slipped her lead near the woods", "The tortoise has escaped again.", "green budgie flew out the window this morning", "he's chipped, nervous, answers to Biscuit"]
    - names: ["recommendation request", "who do you use"]
      description: "Asking for a good provider"
      texts: ["who's a reliable plumber round here", "Looking for a patient driving instructor", "best curry that delivers?", "Can anyone vouch for a childminder?", "need an honest garage, suggestions", "Which dentist do you all go to?"]
    - names: ["safety warning", "suspicious activity"]
      description: "Alerting others to a risk"
      texts: ["man trying car handles at 3am on our street", "Watch out for fake roofers knocking on doors", "black ice on the hill, go slow", "Three sheds were broken into last night, lock up.", "parcels being nicked off porches", "broken glass all over the playground, careful"]
    - names: ["local event", "what's happening"]
      description: "Announcing a gathering"
      texts: ["Jumble sale at the hall, Saturday 10 till 2", "litter pick sunday, gloves provided", "Carols on the green at six, all welcome.", "quiz night returns this thursday", "Join us for the street party in June", "choir's summer concert is next week"]
  none: ["What a gorgeous sunrise", "I've lived here forty years", "why is everything so dear now", "Morning all, kettle's on"]
- name: "creator_inbox"
  questions: ["What does this person want from the creator?", "Sort the channel's messages.", "Pick the message type"]
  labels:
    - names: ["sponsorship offer", "brand deal"]
      description: "A company wants paid promotion"
      texts: ["We'd pay 2k for a 60 second mention", "what are your rates for an integration", "Our skincare line would like you as an ambassador for the spring launch.", "budget available for three posts", "Would you feature our app for a fee?", "we'd love to sponsor an episode"]
    - names: ["collaboration", "make something together"]
      description: "Another creator wants to team up"
      texts: ["I run a channel about your size, fancy a joint video", "Want to swap guest spots?", "no money involved, just thought we could stream together", "Let's do a duet.", "I do woodwork, you do resin, let's build one table", "be my co-host for a special?"]
    - names: ["topic suggestion", "content idea"]
      description: "Proposing what to cover"
      texts: ["do one on sourdough next", "Please cover the Bronze Age collapse", "you should try the cheapest version and compare", "Part two when? Go deeper on the engines.", "would love to see a studio tour", "How about a beginners series?"]
    - names: ["fan mail", "appreciation"]
      description: "Expressing admiration"
      texts: ["your videos got me through chemo", "Been watching since the very start, never change", "my son wants to be you when he grows up", "No request, I only wanted to say you're brilliant.", "best thing on the internet honestly", "I took up painting because of you"]
    - names: ["gear question", "what do you use"]
      description: "Asking about equipment"
      texts: ["what mic is that", "Which program do you edit in?", "link to the desk lamp pls", "Is that shot on a phone?", "what brushes were those at 4:10", "I'd like to know your lens"]
    - names: ["takedown request", "copyright complaint"]
      description: "Demanding content be removed"
      texts: ["That's my footage and you never asked", "remove the clip with my face in it", "Our client's recording appears without a licence and must come down.", "you used my art as your thumbnail, delete it", "I did not consent to being filmed", "pull the episode or we file a strike"]
    - names: ["merch problem", "shop order issue"]
      description: "Trouble with merchandise"
      texts: ["my hoodie never arrived", "The mug's print peeled after one wash", "ordered L and got S", "Love the show but I was charged twice for the poster.", "when do the signed books ship", "can I return the cap"]
  none: ["first, who else is early", "What time is it in Sydney?", "my wifi is terrible today", "Is this the council's page?"]
- name: "freelancer_client"
  questions: ["What is the client telling the freelancer?", "Classify this client email.", "Which situation is this?"]
  labels:
    - names: ["new project", "work enquiry"]
      description: "Offering fresh work"
      texts: ["Are you free in March? We have a site to build.", "got your name from a friend, need a logo", "We're looking for someone to write eight case studies.", "separate from the last job, we have another one for you", "Do you have room for a new client?", "interested in illustrating a picture book?"]
    - names: ["scope creep", "extra request"]
      description: "Adding to agreed work"
      texts: ["while you're in there could you also do the blog", "Just one tiny extra page, shouldn't take long", "oh and we'll need it in French too", "I assumed the social graphics were included as well.", "can you throw in a few more concepts", "We've decided it should have a shop as well"]
    - names: ["haggle", "ask for a discount"]
      description: "Wanting a lower price"
      texts: ["could you do it for half, great exposure", "Someone online quoted us much less", "any mates rates going?", "Same work, but our ceiling is 800.", "we're a tiny startup, be kind on the fee", "Would you knock off 10% if we pay upfront?"]
    - names: ["progress check", "status update"]
      description: "Asking how it's going"
      texts: ["how's it coming along", "Anything to show yet?", "no pressure, just wondering where we are", "Are we still on track for the 15th?", "haven't heard from you in a bit", "My boss is asking how far you've got."]
    - names: ["late payment", "invoice delay"]
      description: "Saying money will be late"
      texts: ["accounts missed the run, it'll be next month", "We can't pay you until our own client pays", "not disputing it, cash is just tight", "Apologies, the approver is on leave so your invoice is held up.", "bear with us another two weeks on the money", "transfer's going to be a bit behind"]
    - names: ["end the contract", "cancel project"]
      description: "Stopping the work"
      texts: ["We're taking this in house", "funding fell through, please down tools", "It isn't working out, let's part ways.", "the whole thing's been shelved", "We won't be continuing after Friday.", "bill us for what's done and stop there"]
  none: ["Enjoy your holiday next week!", "have you seen that new series", "Our office dog had puppies", "what a cold week"]
- name: "pension_provider"
  questions: ["What does the saver want?", "Route this retirement plan enquiry.", "Choose the member request"]
  labels:
    - names: ["retirement estimate", "projection"]
      description: "What they will get later"
      texts: ["what will I have to live on at 65", "If I stop at 60 how much less would it be?", "am I on track for 2k a month", "I'm not taking anything yet, I only want a forecast.", "how big will the pot be in twenty years", "Please send an illustration for age 67."]
    - names: ["change contributions", "pay in more or less"]
      description: "Altering the amount saved"
      texts: ["put me up to 10 percent", "I need to lower what comes out of my wages", "can I add a lump from my bonus", "Stop my payments in for six months.", "want to max out the employer match", "make it an extra 50 each month"]
    - names: ["switch funds", "change investments"]
      description: "Altering how it is invested"
      texts: ["get me out of oil companies", "I'd like something less risky now", "move half into the index tracker", "Same amount going in, but all in shares please.", "is there a sharia option I can go into", "rebalance me toward bonds"]
    - names: ["transfer in", "combine pensions"]
      description: "Bringing other plans together"
      texts: ["I've three old pots from past jobs", "Can I roll my previous employer's plan into this?", "want everything in one place", "Please fetch the money from my former scheme.", "how do I consolidate them", "bringing savings over from another provider"]
    - names: ["start withdrawals", "take my pension"]
      description: "Beginning to draw money"
      texts: ["I finish work next month and need the income to begin", "I'd like my tax free quarter now", "turned 66, how do I get paid", "Please set up 900 a month from April.", "ready to cash it in", "time to buy the annuity"]
    - names: ["name a beneficiary", "nominate someone"]
      description: "Who gets it on death"
      texts: ["if I die it should go to my partner", "Take my ex wife's name off", "split it equally between the kids when I'm gone", "Can a charity inherit it?", "need an expression of wish form", "I've remarried and want him to be the one who receives it"]
  none: ["What hobbies suit retirees?", "is gold going up", "Your hold music is nice", "I need travel insurance"]
- name: "bike_share"
  questions: ["What is the rider's problem?", "Tag this bike and scooter hire report.", "Pick the help option"]
  labels:
    - names: ["won't unlock", "can't start ride"]
      description: "The vehicle does not release"
      texts: ["scanned the code and it's still clamped", "App spins and nothing clicks open", "tried three and none will come out of the dock", "The QR is scratched off so I can't begin.", "it beeps but stays locked", "I can't get going at all"]
    - names: ["can't end ride", "still being charged"]
      description: "The trip will not finish"
      texts: ["parked an hour ago and the timer's running", "Docked it but no green light", "it says I'm still riding, I'm in bed", "Every slot is full so I can't hand it back.", "finish button does nothing", "It opened fine, now it won't let me stop"]
    - names: ["damaged vehicle", "report a fault"]
      description: "The vehicle is in bad shape"
      texts: ["brakes do nothing on this one", "Back tyre is flat", "saddle keeps sliding down", "The chain came off, I'm not hurt.", "the handlebars are loose", "throttle sticks on number 2281"]
    - names: ["badly parked", "blocking the way"]
      description: "A vehicle is left obstructing"
      texts: ["one of yours is lying across the wheelchair ramp", "There's a scooter in my hedge", "five dumped in front of our shop door", "I'm not a customer, just sick of tripping over them.", "somebody left it in the canal", "please move the one on my driveway"]
    - names: ["rider injury", "crash"]
      description: "Someone was hurt"
      texts: ["went over the bars and broke my wrist", "A car door knocked me off", "I hit a pedestrian and she's bleeding", "Came off on the tram lines, now in A&E.", "fell and chipped a tooth", "my friend crashed and hit his head"]
    - names: ["service area", "where can I ride"]
      description: "Zones and boundaries"
      texts: ["can I take it over the bridge", "Why does it slow down in the park?", "do you cover the university", "What does the red zone on the map mean?", "how far out of the centre may I go", "Is the beach inside the boundary?"]
    - names: ["passes", "membership plans"]
      description: "Buying a pass"
      texts: ["is there a monthly deal for commuters", "How much for unlimited over a weekend?", "student rate for the year?", "I'd like the annual one.", "what's included in the day ticket", "cheaper way if I ride twice daily"]
  none: ["Who won the Tour?", "I want to buy my own road bike", "Is it windy out?", "what time does the metro close"]
- name: "optician"
  questions: ["What does the customer need from the optician?", "Sort this eye care message.", "Choose the request"]
  labels:
    - names: ["eye test", "sight exam"]
      description: "Having vision checked"
      texts: ["I'm holding menus at arm's length lately", "It's been two years, I must be due", "my son squints at the board", "Not after new frames, just want my sight checked.", "work needs me tested for screen use", "any exam slots saturday"]
    - names: ["repair glasses", "fix frames"]
      description: "Mending or adjusting glasses"
      texts: ["sat on them and the arm's bent", "A tiny screw fell out", "they keep sliding down my nose", "The lens popped out but isn't cracked.", "nose pad has gone missing", "toddler snapped the hinge"]
    - names: ["contact lenses", "reorder contacts"]
      description: "Getting contact lenses"
      texts: ["on my last pair of dailies", "Send another three months please", "I'd like to try going without specs for football", "Do you do monthlies for astigmatism?", "need more of the soft ones, same strength", "can you teach me to put them in"]
    - names: ["order status", "are my glasses ready"]
      description: "Waiting for an order"
      texts: ["you said ten days and it's been fourteen", "Have they come back from the lab?", "can I collect my new pair yet", "I go away Friday, will they be in by then?", "no text so far about my varifocals", "chasing the sunglasses I ordered"]
    - names: ["copy of prescription", "my numbers"]
      description: "Wanting the written prescription"
      texts: ["I want to buy online and need my figures", "Could you email last year's results?", "what's my pupil distance on file", "No new test, just the piece of paper from the last one.", "lost the slip you gave me", "the laser clinic asked for my old readings"]
    - names: ["urgent eye problem", "sudden symptoms"]
      description: "Sudden pain or vision change"
      texts: ["flashes and a shadow like a curtain since this morning", "Got bleach in my eye", "it's red, agonising and I can't bear light", "I suddenly can't see on the left side.", "bit of metal flew in while grinding", "woke up seeing double"]
  none: ["Are carrots really good for you?", "I need a hearing aid battery", "Nice window display this month", "where's the nearest cash machine"]
- name: "hoa_board"
  questions: ["What is the homeowner asking the association?", "Route this to the right committee.", "Select the association matter"]
  labels:
    - names: ["exterior change", "architectural approval"]
      description: "Permission to alter the outside"
      texts: ["may we paint the front door yellow", "We'd like to put up a six foot cedar fence.", "plans for a deck attached", "Do solar panels need your blessing?", "want to swap the lawn for gravel", "Is a shed OK if it can't be seen from the road?"]
    - names: ["dues", "association fees"]
      description: "Regular charges"
      texts: ["why did the quarterly go up", "Can I set up autopay?", "what's this special assessment for", "I think I missed January, what's my balance?", "It's not a fine, I mean the normal yearly amount", "who do I send the cheque to"]
    - names: ["contest violation", "dispute a fine"]
      description: "Challenging a notice"
      texts: ["my bins were out for one hour and you fined me", "That boat in the photo isn't mine", "the grass was cut before your letter was even dated", "I request a hearing on this citation.", "half the street has the same lights, why only me", "please withdraw the warning"]
    - names: ["reserve amenity", "book the clubhouse"]
      description: "Booking shared facilities"
      texts: ["is the pavilion free for a birthday on the 6th", "We'd like the tennis court Sunday at nine", "can I have the pool for a kids party", "Please hold the function room for a baby shower.", "want the bbq area friday night", "how do I sign up for the guest suite"]
    - names: ["common area repair", "shared maintenance"]
      description: "Shared property needs fixing"
      texts: ["entrance gate is stuck open", "Sprinklers by the sign are flooding the path", "the slide in the playground is cracked", "Pool pump has been off and it's turning green.", "lobby light is out", "mailbox cluster door is hanging off"]
    - names: ["meetings and elections", "board business"]
      description: "Governance matters"
      texts: ["when's the annual meeting", "I'd like to stand for treasurer", "can my neighbour vote for me by proxy", "Please add speed bumps to the agenda.", "where are last month's minutes", "How many owners make a quorum?"]
  none: ["Anyone want tomato seedlings?", "my dishwasher broke again", "What's the best school nearby?", "happy fourth of july everyone"]
- name: "research_admin"
  questions: ["What does the researcher need?", "Route this to the right research support office.", "Pick the support service"]
  labels:
    - names: ["grant application", "funding proposal"]
      description: "Applying for money"
      texts: ["call closes on the 12th and I need the budget costed", "Who signs off before I submit to the foundation?", "what overhead rate goes in the bid", "Any schemes for early career chemists?", "need a letter of support for my fellowship", "Could someone read my case for support?"]
    - names: ["ethics approval", "review board"]
      description: "Permission to study people or animals"
      texts: ["I want to interview teenagers, what clearance is needed", "Does an anonymous survey need review?", "please check my consent form", "We've changed the protocol and must tell the committee.", "money's in place but I can't recruit until I'm cleared", "mouse study needs sign-off"]
    - names: ["computing resources", "cluster access"]
      description: "Compute and storage"
      texts: ["need four GPUs for a fortnight", "My jobs have been queued for days", "can our group have another 20TB", "How does my student get on the supercomputer?", "simulation needs more than the 48 hour limit", "ran out of core hours"]
    - names: ["publishing", "open access"]
      description: "Getting papers out"
      texts: ["journal wants 3000 to make it free to read", "Can I put the accepted version in the repository?", "is this publisher predatory", "Which licence should I choose for the article?", "do we have a deal covering author charges", "my paper's under embargo for a year, is that allowed"]
    - names: ["commercialisation", "patent an invention"]
      description: "Turning results into products"
      texts: ["I think our coating could be sold", "A company wants to license the assay", "should I file before I present this", "We're thinking about a spin-out.", "who owns what I invented here", "need to disclose a new device"]
    - names: ["lab safety", "hazardous materials"]
      description: "Safe handling in the lab"
      texts: ["how do I get rid of old picric acid", "Fume hood alarm keeps sounding", "new student needs laser training", "We had a small mercury spill.", "where should the gas cylinders be chained", "risk assessment for liquid nitrogen please"]
    - names: ["statistics help", "analysis advice"]
      description: "Help analysing data"
      texts: ["how many subjects for 80% power", "Reviewer 2 says I need a mixed model", "my residuals look awful", "I have enough compute, I just don't know which test to use.", "what do I do about missing values", "Is it wrong to run twenty t-tests?"]
  none: ["Is the staff canteen open?", "my parking permit expired", "Who's giving the graduation speech?", "the corridor smells of toast"]
- name: "dry_cleaner"
  questions: ["What does the customer want done?", "Tag this message to the cleaners.", "Pick the garment service"]
  labels:
    - names: ["stain removal", "get a mark out"]
      description: "Removing a specific mark"
      texts: ["red wine all down my cream jacket", "Can you shift biro from silk?", "bike grease on the cuff, any hope", "It fits fine, it's just got curry on the lapel.", "candle wax on a tablecloth", "baby was sick on my good dress and it left a ring"]
    - names: ["alterations", "tailoring"]
      description: "Changing how a garment fits"
      texts: ["trousers need an inch off", "Could you take the waist in?", "sleeves come down past my knuckles", "I've put on weight and the suit needs letting out.", "shorten this skirt to the knee", "nothing's torn, it's just too baggy"]
    - names: ["mending", "clothing repair"]
      description: "Fixing damage"
      texts: ["zip has gone on my coat", "Moths have made two holes in it", "lining's ripped at the pocket", "Three buttons need sewing back on.", "split the seam bending over", "can you patch the elbows"]
    - names: ["pressing", "ironing"]
      description: "Removing creases"
      texts: ["ten shirts, clean but crumpled", "Just a steam before the interview please", "linen suit came out of the case like a rag", "No wash needed, only sharp creases.", "can you redo the pleats", "I hate ironing, will you do a basket a week"]
    - names: ["home pickup", "collection and delivery"]
      description: "Fetching from or bringing to the customer"
      texts: ["can your van call at my flat", "I can't get to the shop, could you drop them round?", "leave it with the doorman please", "Do you come out to offices?", "bag will be on the porch at eight", "bring them back to my house thursday"]
    - names: ["damage complaint", "ruined garment"]
      description: "The shop harmed an item"
      texts: ["you've shrunk my jumper to doll size", "It came back with a scorch that wasn't there before", "the sequins melted in your machine", "My white blouse is now pink, who pays?", "you people tore the hem", "colour's faded since you had it"]
  none: ["What should I wear to a christening?", "my washing machine is leaking", "Do you cut keys too?", "is the bakery next door any good"]
- name: "music_school"
  questions: ["What does the pupil or parent want?", "Sort this message to the music school.", "Choose the request"]
  labels:
    - names: ["trial lesson", "first lesson"]
      description: "Trying it out"
      texts: ["always wanted to play cello, can I have a taster", "My six year old would like to try drums once before we commit", "do you do a free intro", "Complete beginner at 50, could I give it a go?", "one session to see if she likes it", "can we sample a singing class"]
    - names: ["make-up lesson", "rearrange a class"]
      description: "Replacing a missed session"
      texts: ["he's ill Tuesday, can we come another day", "We missed last week, is it lost or can we get it back?", "need to swap this thursday only", "Happy with the teacher, just can't do the 9th.", "any slot to catch up the one that was snowed off", "school play clashes, could we shift it"]
    - names: ["change teacher", "different tutor"]
      description: "Wanting another instructor"
      texts: ["she's scared of him and dreads going", "Is there someone else who teaches jazz?", "we just don't click, can I switch", "The time suits us but the tutor doesn't.", "I'd like somebody stricter", "could he go to the lady his sister has"]
    - names: ["instrument hire", "rent an instrument"]
      description: "Borrowing an instrument"
      texts: ["do you lend out half size violins", "We'd rather not buy a saxophone yet", "how much a month for a keyboard to take home", "He's outgrown the one we rent from you.", "got a spare flute for the term?", "need a loan trumpet while mine's away"]
    - names: ["exam entry", "graded exams"]
      description: "Taking formal assessments"
      texts: ["is she ready to sit grade 3", "When's the deadline to put him in for spring?", "do I need theory before level 6", "Please enter me for the diploma.", "which scales will the examiner ask for", "how much is the assessment fee"]
    - names: ["recital", "student concert"]
      description: "Performing for an audience"
      texts: ["what time does the summer show start", "Can grandparents come and watch?", "he'd love a solo at the christmas performance", "What should she wear on stage?", "is there a rehearsal before the big night", "how many seats can each family have"]
  none: ["Who wrote the Four Seasons?", "my headphones are broken", "Is there parking on that street?", "know a maths tutor by any chance"]
