# Model-written and model-labelled.
- name: "mobile_carrier"
  questions: ["What does the subscriber need?", "Route this phone network query.", "Pick the call reason"]
  labels:
    - names: ["no signal", "coverage problem"]
      description: "Poor or absent reception"
      texts: ["zero bars in my whole village since tuesday", "Calls drop whenever I go indoors", "phone says emergency only", "Is a mast down near the harbour?", "I've got data left, there's just no reception", "have to stand in the garden to ring anyone"]
    - names: ["roaming", "use abroad"]
      description: "Using the phone in other countries"
      texts: ["Off to Turkey next week, will it work?", "what do texts cost from Japan", "Is Switzerland included in the Europe zone?", "need a travel pass for ten days", "Please enable roaming on my line.", "will I be charged for receiving calls on a cruise"]
    - names: ["change plan", "switch tariff"]
      description: "Moving to another package"
      texts: ["I want unlimited from next month", "paying for 50 gigs and use 3, got anything smaller", "Not leaving, just after a better deal", "move me to sim only", "Can we go on a family plan?", "I'd like to go from prepaid to monthly"]
    - names: ["port number", "keep my number"]
      description: "Moving a number between networks"
      texts: ["I need my PAC code", "joining you, can I bring my old digits", "How long does the transfer from my previous provider take?", "what's my port-out PIN", "I've had this number 15 years and want it on the new network", "my old line still hasn't moved over to you"]
    - names: ["stolen phone", "lost handset"]
      description: "The device is gone and needs blocking"
      texts: ["Someone on a moped snatched it", "left it in a cab, bar the line please", "I was pickpocketed, stop any calls", "block my IMEI now", "My daughter's phone was stolen at school.", "can't find it anywhere, freeze everything"]
    - names: ["top up", "add credit"]
      description: "Adding prepaid balance or data"
      texts: ["put a tenner on please", "Ran out of gigs, can I buy one more?", "how do I use this scratch voucher", "Add 20 to my son's line.", "balance is zero and I need to make a call", "I don't want a new plan, only a one-off boost"]
    - names: ["sim activation", "esim setup"]
      description: "Getting a SIM working"
      texts: ["New card came in the post, how do I get it going?", "the QR code won't scan", "Want to move to eSIM", "inserted it and it says not provisioned", "Please activate the replacement.", "how long until the new chip goes live"]
  none: ["Which phone has the best camera?", "who's the actor in your advert", "My screen protector has bubbles", "Do you sponsor local teams?"]
- name: "broadband"
  questions: ["What is the internet customer's issue?", "Classify this ISP chat.", "Which queue does it go in?"]
  labels:
    - names: ["outage", "no internet"]
      description: "The service is fully down"
      texts: ["red light on the box and nothing loads", "Whole street is offline", "it isn't slow, it's completely dead", "No connection since the storm.", "when will service be back in our area", "digger cut the cable outside"]
    - names: ["slow speed", "buffering"]
      description: "Working but too slow"
      texts: ["Paying for 500 and getting 30", "films keep stopping to load every evening", "My ping is awful in games", "uploads take all night", "It's connected, just crawling.", "video calls freeze and go blocky"]
    - names: ["router settings", "wifi configuration"]
      description: "Changing how the router is set up"
      texts: ["How do I rename the network?", "want to forward a port", "Where's the admin page?", "set up a guest login for visitors", "Can I split 2.4 and 5 GHz?", "how do i block sites on the kids' tablets"]
    - names: ["moving house", "transfer service"]
      description: "Taking the service to a new address"
      texts: ["We get the keys to the new place on the 8th", "can I take you with me to Bristol", "Not cancelling, we're relocating", "Please shift the line to my new flat.", "moving next month, what do I do", "I need it off here and on there the same day"]
    - names: ["engineer appointment", "technician visit"]
      description: "Managing a booked visit"
      texts: ["Waited in all morning and nobody came", "can the installer come after 2", "What time is the technician due?", "need to move thursday's visit", "Does an adult have to be home when he calls?", "confirm my slot for tomorrow pls"]
    - names: ["cancel contract", "leave provider"]
      description: "Ending the service"
      texts: ["I'm off to another company, shut it down", "what's the exit fee if I go now", "This is my 30 days' notice.", "no more offers, I want out", "Please cancel at the end of the term", "disconnect us for good"]
    - names: ["return equipment", "send back router"]
      description: "Returning the hardware"
      texts: ["Where do I post the old hub?", "need a prepaid label for the TV box", "Do you want the cables back too?", "already left, still have your modem", "Can I drop the kit at a shop?", "the returns bag never came"]
  none: ["Who invented the internet?", "my laptop hinge is broken", "Good series to watch?", "Your van is a nice colour"]
- name: "energy_supplier"
  questions: ["Why is the household contacting the utility?", "Tag this energy enquiry.", "Select the reason for contact"]
  labels:
    - names: ["meter reading", "submit a reading"]
      description: "Giving usage figures"
      texts: ["Electric is 48211 as of today", "here's a photo of the dials", "day 10442, night 6710", "I'd like to give you my actual numbers", "Where do I enter this month's reading?", "the display shows 03391 this morning"]
    - names: ["high bill", "bill dispute"]
      description: "The amount seems wrong"
      texts: ["600 for a one bed flat??", "We were away all month and it went up", "this is triple last winter", "I can afford it, I just don't believe it's right", "Your estimate is wildly over.", "think I'm being billed for next door"]
    - names: ["power cut", "blackout"]
      description: "Electricity supply is off"
      texts: ["whole road went dark ten minutes ago", "No lights, and the fuses are all fine", "when's it coming back on, freezer's thawing", "A tree took the line down and we have nothing", "Is there a power cut in the valley?", "sockets all dead and the neighbours too"]
    - names: ["gas leak", "smell of gas"]
      description: "A possible gas emergency"
      texts: ["rotten egg smell in the kitchen", "There's hissing from the pipe by the meter", "I drilled into the gas line", "Strong odour near the boiler and I feel dizzy.", "cooker's off but the hallway reeks", "can smell it on the pavement outside"]
    - names: ["payment difficulty", "hardship"]
      description: "Cannot afford to pay"
      texts: ["I lost my job and can't cover this", "choosing between heating and eating", "Could I clear the arrears at 20 a month?", "The bill's right, I simply haven't got it", "is there a fund for pensioners who are struggling", "Please don't cut us off, I need more time"]
    - names: ["switch tariff", "change rate"]
      description: "Choosing another price plan"
      texts: ["My fix ends soon, what are the options?", "got an electric car, anything cheaper overnight", "Put me on the green plan.", "should I lock in for two years", "I want off the variable rate", "what's your best tariff right now"]
    - names: ["solar export", "feed-in"]
      description: "Selling home generation"
      texts: ["Just had panels fitted, how do I get paid?", "what do you give per unit I send back", "My export payment is late.", "do you buy surplus from home batteries", "Need to register my rooftop array", "we generate more than we use, what now"]
  none: ["How does a nuclear plant work?", "my tap water is brown", "Can you recommend a kettle?", "I liked your advert with the penguin"]
- name: "tenant_requests"
  questions: ["What is the tenant writing about?", "Route this to the right property manager.", "Choose the tenancy topic"]
  labels:
    - names: ["repair request", "maintenance"]
      description: "Something in the home needs fixing"
      texts: ["boiler's out and we have no hot water", "The bedroom window won't shut", "ceiling is dripping under the bath", "Oven door came off in my hand.", "front lock sticks, please repair", "I'm not withholding rent but the toilet still doesn't flush"]
    - names: ["rent payment", "paying rent"]
      description: "Matters about paying"
      texts: ["I'll be three days late this month", "can I move the due date to the 5th", "Did my transfer reach you?", "which account do I send it to now", "I accidentally paid twice.", "Could I split June's rent in two?"]
    - names: ["renew lease", "extend tenancy"]
      description: "Staying for another term"
      texts: ["We'd love to stay another year", "can we sign for 24 months this time", "Our term ends in May and we aren't planning to go", "send over the renewal papers", "Could we go month to month afterwards?", "happy here, want to carry on"]
    - names: ["notice to vacate", "moving out"]
      description: "Ending the tenancy"
      texts: ["We'll be gone by the 31st", "bought a house so we're leaving", "Please treat this as two months' notice.", "I won't be renewing", "job's moving me abroad, need to use the break clause", "Handing back the keys at the end of April"]
    - names: ["deposit", "security deposit"]
      description: "Return of or deductions from the bond"
      texts: ["Left six weeks ago and still no money back", "200 for cleaning? it was spotless", "Which scheme is my bond held in?", "that carpet stain was there when we came, don't deduct it", "When do I get the deposit?", "I want an itemised list of what you kept"]
    - names: ["neighbour complaint", "nuisance"]
      description: "Trouble from other residents"
      texts: ["upstairs plays drums at midnight", "Flat 6 leaves rubbish bags in the stairwell", "their smoke comes right into our nursery", "The man opposite shouts at my kids.", "next door's dog barks all day", "Neighbours keep blocking our door with bikes"]
    - names: ["pet permission", "keep an animal"]
      description: "Asking to have a pet"
      texts: ["Would a small cat be OK?", "thinking of adopting a greyhound, allowed?", "Does a fish tank need approval?", "my daughter wants a rabbit", "May I look after my mum's dog here for a month?", "what's your policy on pets"]
    - names: ["pest problem", "infestation"]
      description: "Vermin or insects"
      texts: ["droppings behind the cooker", "We've woken up covered in bites", "wasps nesting over the balcony", "Something is scratching in the loft at night.", "cockroaches in the bathroom again", "saw a rat in the kitchen"]
  none: ["Know a good dentist nearby?", "Merry Christmas to the office", "what are house prices doing", "I'm a roofer offering my services"]
- name: "estate_agent"
  questions: ["What does the client want from the agent?", "Classify the property lead.", "What is the enquiry for?"]
  labels:
    - names: ["book viewing", "see the property"]
      description: "Wants to visit a home"
      texts: ["Could we look round the cottage on Saturday?", "is there an open house", "I'd like a second visit with my builder", "not ready to bid, want to see it first", "Any viewing slots after work?", "can you show me the flat above the bakery"]
    - names: ["make an offer", "place a bid"]
      description: "Proposing a price"
      texts: ["We'll go to 340, no chain", "Tell the seller 5k under asking, cash", "I'd like to offer the full price.", "raising ours to 412", "Our best and final is 289,000", "would they take 250 for a quick deal"]
    - names: ["valuation", "what is my home worth"]
      description: "Wanting a price estimate"
      texts: ["What would my three bed fetch?", "next door went for 500, curious about ours", "I need a figure for probate.", "can someone come and appraise the bungalow", "How much has the extension added?", "not selling yet, just want a number"]
    - names: ["property details", "listing question"]
      description: "Facts about a listed home"
      texts: ["Which way does the garden face?", "how many years left on the lease", "Has it ever flooded?", "is there off street parking", "What's the service charge?", "how old is the roof"]
    - names: ["sale progress", "closing update"]
      description: "Status of an agreed sale"
      texts: ["Have the searches come back?", "when are we exchanging", "It's been ten weeks since they accepted, what's the hold-up?", "has the buyer's loan been signed off", "Do we have a completion date?", "any word from their solicitor"]
    - names: ["withdraw listing", "take off the market"]
      description: "Stop selling"
      texts: ["We've decided to stay put", "take the board down please", "Remove our house from the websites.", "no more viewings, we're not selling after all", "I'm ending our agreement and pulling the flat", "pull the ad, family plans changed"]
  none: ["What colour should I paint my hall?", "your office sign is crooked", "I need a removal van", "Do you take work experience students?"]
- name: "tradesperson"
  questions: ["Which trade is needed?", "Who should we send for this job?", "Match the job to a professional."]
  labels:
    - names: ["plumber", "plumbing"]
      description: "Pipes, taps and drains"
      texts: ["kitchen sink won't drain", "Water's spraying from under the bath", "need an outside tap put in", "The loo keeps refilling.", "pipe burst in the frost", "It's not the roof, the drip comes from the shower waste"]
    - names: ["electrician", "electrical work"]
      description: "Wiring, sockets and lights"
      texts: ["breaker trips when the kettle's on", "Want six downlights in the kitchen", "socket is scorched and buzzing", "The house still has 1960s wiring.", "run power out to my shed", "light switch gave me a shock"]
    - names: ["roofer", "roofing"]
      description: "Roofs and gutters"
      texts: ["wind took off a dozen tiles", "I can see daylight from the attic", "flashing round the chimney has lifted", "The felt on top of the garage has split.", "need new slates and guttering", "rain gets in above the top bedroom"]
    - names: ["locksmith", "locks and keys"]
      description: "Locks and getting in"
      texts: ["door slammed with my keys inside", "Key snapped off in the barrel", "want everything rekeyed after my ex left", "Can you fit a deadbolt?", "stuck on my own doorstep at midnight", "The door's fine, it's the cylinder that won't turn"]
    - names: ["gardener", "landscaping"]
      description: "Plants and outdoor spaces"
      texts: ["hedge is ten feet tall", "The lawn is mostly moss", "brambles have taken over the back", "I'd like some borders planted.", "apple tree needs pruning", "weekly mowing and weeding wanted"]
    - names: ["painter", "decorator"]
      description: "Paint and wallpaper"
      texts: ["want the lounge in sage green", "Strip the woodchip and freshen the walls", "two coats on the hall and landing", "The skirting needs glossing.", "hang some patterned paper in the nursery", "outside render is peeling and needs a new colour"]
    - names: ["carpenter", "joiner"]
      description: "Woodwork"
      texts: ["shelves built into the alcove", "Two stair treads are split", "need a fitted wardrobe under the eaves", "Doors need planing after the new carpet.", "make me an oak window seat", "replace a few rotten floorboards"]
    - names: ["movers", "removals"]
      description: "Carrying belongings elsewhere"
      texts: ["two bed flat going across town on the 12th", "Need a piano taken down three floors", "van and two strong people for saturday", "Pack up everything and bring it to storage.", "sofa from my mum's to mine", "relocating the whole household to Cardiff"]
  none: ["Need a maths tutor for my son", "who can cut my hair at home", "My laptop has a virus", "looking for a wedding photographer"]
- name: "insurance_service"
  questions: ["What does the policyholder want?", "Route this insurance message.", "Pick the service request"]
  labels:
    - names: ["file a claim", "report a loss"]
      description: "Reporting new damage or loss"
      texts: ["A tree came through the conservatory last night", "we were burgled while away", "I need to claim for a cracked windscreen.", "washing machine flooded the kitchen, what now", "My bike was taken from the shed", "someone drove into my parked car this morning"]
    - names: ["claim status", "claim update"]
      description: "Following up an existing claim"
      texts: ["The assessor came two weeks ago, then silence", "has mine been approved yet", "When will the settlement be paid?", "not a new incident, chasing the one from June", "Did you get the photos for my case?", "still says in review"]
    - names: ["get a quote", "price for new cover"]
      description: "Pricing a new policy"
      texts: ["How much for a 19 year old in a small hatchback?", "buying a house, what would you charge", "I'd like a quote for my cafe.", "ballpark for two weeks' ski cover", "Shopping around, what's your best premium?", "what would it cost to insure a spaniel"]
    - names: ["coverage question", "what is covered"]
      description: "What the policy includes"
      texts: ["If my phone fell in a lake would you pay?", "am I ok to drive in France", "Does it include subsidence?", "nothing's happened, just wondering about flood", "What's my excess on glass?", "are my tools protected in the van overnight"]
    - names: ["update policy", "change details"]
      description: "Amending an existing policy"
      texts: ["I've swapped cars this week", "add my partner as a named driver", "We've moved, here's the new postcode.", "put my engagement ring on the contents", "I changed jobs and drive less now", "Please make my daughter the beneficiary"]
    - names: ["cancel policy", "end cover"]
      description: "Stopping the insurance"
      texts: ["Sold the car so I don't need it", "do not auto renew", "I've gone with another firm, end it Friday.", "still in the cooling off period, I want out", "Please cancel as of today", "stop the policy and the direct debit"]
    - names: ["proof of insurance", "certificate"]
      description: "Wanting documents"
      texts: ["My lender wants evidence the building's insured", "send my no claims letter", "The police asked to see my certificate.", "need a copy of the ID card for the glovebox", "Can you email the schedule?", "venue needs a document showing our liability cover"]
    - names: ["appeal decision", "dispute denial"]
      description: "Challenging a refusal"
      texts: ["You turned me down and I don't accept it", "wear and tear? it was a storm, look again", "I want the rejection reviewed by someone senior.", "it was not pre-existing, my doctor will confirm", "How do I appeal?", "reconsider or I go to the ombudsman"]
  none: ["What does an actuary do?", "thanks for the free pen", "Is it going to hail tomorrow?", "I'd like to sponsor your golf day"]
- name: "waste_collection"
  questions: ["What is the resident asking about rubbish?", "Sort this refuse service request.", "Which form should they fill in?"]
  labels:
    - names: ["missed collection", "bin not emptied"]
      description: "The crew did not take it"
      texts: ["It was out by six and it's still full", "truck did the other side and skipped ours", "Nobody came on Tuesday.", "I know what day it is, they just didn't show", "second week running you've missed us", "whole close still has bags on the kerb"]
    - names: ["new bin", "replacement container"]
      description: "Needing a container"
      texts: ["lid has snapped off", "Someone's pinched our wheelie", "just moved in and there's nothing to put rubbish in", "Can a family of six get a larger one?", "ours fell into the lorry", "I'd like a food caddy please"]
    - names: ["bulky item", "large item pickup"]
      description: "Collecting big household things"
      texts: ["old sofa needs to go", "Can you take a mattress and a wardrobe?", "how much to fetch my broken fridge", "I have a treadmill that won't fit in the car.", "book a pickup for a dining table", "getting rid of two armchairs"]
    - names: ["what goes where", "recycling rules"]
      description: "How to sort waste"
      texts: ["Are pizza boxes OK in the blue one?", "what do I do with dead batteries", "Do I need to rinse jars?", "is polystyrene packaging recyclable", "Which one do tea bags go in?", "lids on or off bottles"]
    - names: ["collection day", "pickup schedule"]
      description: "When the crew comes"
      texts: ["Is it green or black this week?", "do you come on bank holidays", "When's the next garden round?", "what time should it be out by", "Please send the calendar for next year.", "new here, which morning is ours"]
    - names: ["illegal dumping", "fly tipping"]
      description: "Waste left where it shouldn't be"
      texts: ["Someone tipped rubble in the lane", "pile of tyres appeared by the river", "That mattress in the alley isn't mine, somebody dumped it", "saw a van unloading junk in the woods", "Builders left sacks in the lay-by.", "there's a freezer in the ditch"]
  none: ["The streetlight is out", "how do I register to vote", "What are the library opening times?", "I want to plant a tree in the park"]
