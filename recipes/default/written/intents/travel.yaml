# Model-written and model-labelled.
- name: "airline"
  questions: ["What does the passenger need?", "Route this airline message.", "Pick the travel request"]
  labels:
    - names: ["change flight", "rebook"]
      description: "Moving to a different departure"
      texts: ["Can I go out on the Thursday instead?", "meeting ended early, anything sooner to Madrid", "I don't want to cancel, only come home two days later", "put me on the evening one please", "What would it cost to change my return?", "need to push my trip back a week"]
    - names: ["lost luggage", "missing bag"]
      description: "A checked bag did not arrive"
      texts: ["The carousel stopped and my suitcase never came", "I'm in Lima and my things are apparently in Miami", "three days in the same clothes, where is it", "Only one of our two cases made it.", "my skis didn't turn up at arrivals", "Any news on my lost bag?"]
    - names: ["baggage allowance", "bag limits"]
      description: "What may be carried"
      texts: ["Is it 20 or 23 kilos on this fare?", "can a guitar go in the cabin", "How much for a second suitcase?", "does a stroller count as a piece", "What size must my carry-on be?", "nothing's lost, I just want to know how heavy my case can be"]
    - names: ["seat selection", "choose a seat"]
      description: "Where to sit on board"
      texts: ["I'd like an aisle please", "can you put me next to my kid", "Any exit rows left? I'm very tall", "get me out of 34E", "Window seat near the front if possible.", "We've been split across the cabin and want to be together"]
    - names: ["flight status", "departure time"]
      description: "Whether a flight is on schedule"
      texts: ["Is the 14:05 to Rome on time?", "has the one from Delhi landed yet", "Which gate are we leaving from?", "picking up my mum, when does she touch down", "Is fog holding things up this morning?", "what's the status of 482"]
    - names: ["delay compensation", "disruption claim"]
      description: "Money owed after disruption"
      texts: ["We got in six hours late and I want what I'm owed", "claiming 600 euros under EU261", "You stranded us overnight, here's the hotel bill.", "I was bumped, don't you have to pay me?", "Your technical fault cost me a day, compensate me", "who covers the meals we bought while stuck"]
    - names: ["special assistance", "mobility help"]
      description: "Help for disabled or vulnerable travellers"
      texts: ["My father can't walk as far as the gate", "need a wheelchair at both ends", "I'm blind and travelling alone, can someone meet me?", "can staff help my gran up the steps", "I'll be bringing portable oxygen.", "My autistic son needs to board early"]
  none: ["How do planes stay up?", "best beaches in Crete?", "I want to train as cabin crew", "Your safety video is hilarious"]
- name: "hotel_guest"
  questions: ["What is the guest asking for?", "Which hotel department should respond?", "Tag this front desk text."]
  labels:
    - names: ["housekeeping", "room cleaning"]
      description: "Cleaning, linen and toiletries"
      texts: ["two more towels to 412 please", "Could the sheets be changed while we're out?", "we're out of shampoo", "Nobody has made up our room today.", "need an extra pillow and blanket", "nothing's broken, the bathroom just needs a wipe"]
    - names: ["maintenance", "something broken"]
      description: "A fixture needs fixing"
      texts: ["shower only runs cold", "The TV won't come on", "toilet keeps running all night", "The safe is jammed with my passport in it.", "bulb's gone by the bed", "Aircon is dripping on the carpet"]
    - names: ["room service", "in-room dining"]
      description: "Food or drink brought up"
      texts: ["club sandwich and a beer to 208", "Could we have breakfast brought up at 7?", "send up a bottle of something fizzy", "Is it too late to get soup sent to us?", "pot of tea for two please", "I don't want to come down, can I eat upstairs"]
    - names: ["late checkout", "stay longer on the last day"]
      description: "Leaving after the normal time"
      texts: ["Our flight's not till evening, can we keep the room till 3?", "any chance of an extra hour tomorrow morning", "Must we be out by eleven?", "would like to leave at 1pm rather than noon", "Can I get a late checkout?", "baby naps until two, could we vacate after that"]
    - names: ["noise complaint", "disturbance"]
      description: "Being disturbed by sound"
      texts: ["next door is having a party at 2am", "Kids are running up and down the hall screaming", "can't sleep with the bass from the bar", "Please ask the people above to keep it down.", "drilling started at seven, seriously?", "So noisy on this floor"]
    - names: ["concierge", "local recommendations"]
      description: "Advice and bookings in town"
      texts: ["Where's good for seafood round here?", "can you get us into the opera tonight", "What should we do with kids on a rainy day?", "looking for a walking tour", "Know a decent jazz bar nearby?", "which museum is worth it if we only have a morning"]
    - names: ["bill query", "charges"]
      description: "Questions about the folio"
      texts: ["I never touched the minibar", "What is this 35 dollar resort fee?", "you've put four nights and we stayed three", "Please split the invoice between two cards.", "when does the deposit hold come off", "I didn't order room service but it's on my statement"]
  none: ["Lovely stay, thank you all", "Who designed the lobby?", "I sell commercial mattresses", "are you hiring night porters"]
- name: "rail_passenger"
  questions: ["What is the rail passenger's query?", "Categorise the message to the train company.", "Choose the topic"]
  labels:
    - names: ["timetable", "train times"]
      description: "When services run"
      texts: ["When's the last one back from Brighton?", "first departure on sunday?", "How often do they run to the airport?", "need to be in York by nine, which should I catch", "Is there anything direct after 6pm?", "send me the weekend timetable"]
    - names: ["buy ticket", "fares"]
      description: "Prices and purchasing"
      texts: ["How much is a return to Bath?", "cheapest way for two adults and a child", "I'd like a monthly season pass", "is off-peak any less", "Can I pay on board?", "one single to Hull please"]
    - names: ["delay repay", "late train claim"]
      description: "Money back for lateness"
      texts: ["Got in 70 minutes late, how do I claim?", "we sat outside Crewe for two hours, I want something back", "Missed my connection thanks to you and paid for a cab", "what am I owed for yesterday's shambles", "Submitting a claim for the cancelled 8:12.", "third late arrival this week, compensation please"]
    - names: ["lost property", "left on the train"]
      description: "An item was left behind"
      texts: ["my laptop is on its way to Glasgow without me", "Left a blue coat in the overhead rack", "has anyone handed in a violin", "I got off and my bag didn't", "Dropped my keys in coach D, I think.", "who do I ask about a forgotten phone"]
    - names: ["bicycles", "bike on board"]
      description: "Taking a cycle"
      texts: ["Do I need to reserve for my bike?", "are folding ones allowed at rush hour", "Will a tandem fit?", "which carriage has the cycle racks", "Can I bring an e-bike on?", "four of us riding back from a tour, space for our wheels?"]
    - names: ["penalty appeal", "contest a fine"]
      description: "Disputing a penalty fare"
      texts: ["The inspector fined me but the machine was out of order", "I had a railcard, just not on me, and got charged 100", "I wish to contest this notice.", "not after a ticket, I want this penalty overturned", "got a letter threatening prosecution for an honest mistake", "Unfair to punish me when the gates were open"]
    - names: ["onboard conditions", "carriage complaint"]
      description: "Comfort problems on the train"
      texts: ["every toilet is locked or flooded", "It's boiling in coach B", "packed like sardines again", "Seats are filthy and there's rubbish everywhere.", "none of the sockets work", "We're on time but there's no heating"]
  none: ["What's the fastest train in the world?", "my grandad drove steam engines", "Can I film a music video at your depot?", "nice new paint scheme"]
- name: "car_rental"
  questions: ["What does the renter want?", "Route this hire car request.", "Select the rental intent"]
  labels:
    - names: ["new booking", "reserve a car"]
      description: "Arranging a rental"
      texts: ["Need something small in Faro from the 3rd to the 10th", "got any vans this saturday", "I'd like to reserve a seven seater.", "automatic for a week, airport pickup", "Can I hire a convertible for the weekend?", "landing at noon and need wheels for three days"]
    - names: ["extend rental", "keep it longer"]
      description: "Keeping the vehicle extra days"
      texts: ["Can I hang on to it until Tuesday?", "we're staying on, add two days", "I won't make it back by Friday, need the weekend too", "Not a new booking, same car for another week", "please extend my contract", "What would one more night cost with the one I've got?"]
    - names: ["breakdown", "roadside help"]
      description: "The vehicle cannot be driven"
      texts: ["flat tyre on the motorway and no spare", "It won't start and we're in the middle of nowhere", "steam pouring from the bonnet", "I didn't hit anything, the engine just cut out", "locked the keys inside", "Battery's dead at the trailhead, send someone."]
    - names: ["report accident", "collision"]
      description: "The vehicle was in a crash"
      texts: ["someone rear-ended me at the lights", "I scraped a pillar in the garage", "hit a deer, we're ok", "A bus took the mirror off.", "had a small accident, police are here", "reversed into a wall, what do I do"]
    - names: ["add driver", "second driver"]
      description: "Letting another person drive"
      texts: ["Can my wife take the wheel too?", "want to share the driving with a friend", "Please put my colleague on the agreement.", "my son is 23, can he be named as well", "What do you need from an extra driver?", "there'll be two of us taking turns"]
    - names: ["deposit return", "release hold"]
      description: "Getting the security amount back"
      texts: ["Gave the car back two weeks ago and 800 is still blocked", "when do I see my deposit", "The hold on my card hasn't dropped off", "you said five days for the security money", "No damage was noted so why keep my 300?", "Please release the pre-authorisation."]
    - names: ["drop-off instructions", "where to return"]
      description: "How to hand the car back"
      texts: ["Where do I leave it at the terminal?", "office is shut, is there a key box", "Does the tank have to be full when I bring it back?", "can't find the returns lane", "Which level of the garage is yours?", "what do I do with the keys at 5am"]
  none: ["Is the coast road scenic?", "should I buy a hybrid", "Your shuttle driver told great jokes", "I'd like to advertise on your fleet"]
- name: "ride_hailing"
  questions: ["What is the rider reporting?", "Pick the trip issue.", "Which help article applies?"]
  labels:
    - names: ["fare dispute", "overcharged"]
      description: "The trip cost too much"
      texts: ["Quoted 14, charged 31", "he went the long way and I paid for it", "Why's there a toll when we never crossed the bridge?", "the meter kept running after I got out", "Driver was lovely but that price can't be right", "fare doubled for no reason"]
    - names: ["cancellation fee", "no-show charge"]
      description: "Charged for a trip not taken"
      texts: ["He never came and I'm the one paying 5?", "cancelled within ten seconds and still got billed", "I was standing right there and got marked absent", "Driver told me to cancel, now there's a fee", "Please waive the charge for the ride that didn't happen.", "paid for a car I never got into"]
    - names: ["unsafe driving", "safety report"]
      description: "The rider felt in danger"
      texts: ["She was texting the whole way", "he ran two red lights", "I could smell alcohol on the driver.", "90 in a 50 zone, I was terrified", "He kept nodding off at the wheel", "don't care about the money, that man shouldn't be on the road"]
    - names: ["left item", "forgotten belongings"]
      description: "Something was left in the car"
      texts: ["my phone's on the back seat", "Shopping is still in the boot!", "can you ring the driver, he has my wallet", "I think my earbuds fell out in the car", "left my jacket last night", "Got out without my house keys."]
    - names: ["schedule ride", "book ahead"]
      description: "Arranging a future pickup"
      texts: ["Need a car at 4:30 tomorrow morning", "can I set one up for next friday", "Pick me up every weekday at eight", "want to prebook for the airport", "Arrange a pickup after my surgery on the 6th.", "how far ahead can I reserve"]
    - names: ["trip receipt", "proof of payment"]
      description: "Wanting a record of a ride"
      texts: ["Need something to show my employer for Monday's journey", "email me all of March's rides as PDF", "Can I get a VAT invoice?", "the amount's fine, I only need it in writing", "resend the receipt please", "Where do I download proof for expenses?"]
  none: ["Will you ever have flying taxis?", "how do I sign up to drive", "Which bus goes to the zoo?", "I like the new map colours"]
- name: "car_garage"
  questions: ["What does the car need?", "Book this job with the right bay.", "Classify the customer's description"]
  labels:
    - names: ["brakes", "brake repair"]
      description: "Trouble with stopping"
      texts: ["squeals every time I slow down", "The pedal goes nearly to the floor", "takes way longer to stop than it used to", "I think the pads are down to metal.", "handbrake won't hold on a hill", "Tyres are new, but it judders when I'm stopping"]
    - names: ["tyres", "tire replacement"]
      description: "Punctures, tread and wheels"
      texts: ["there's a nail in the rear left", "Need winter rubber put on", "tread's nearly bald at the front", "One keeps going soft overnight.", "bulge in the sidewall after a pothole", "price for four new tyres?"]
    - names: ["routine service", "oil change"]
      description: "Scheduled upkeep"
      texts: ["It's due its 30,000 mile check", "nothing wrong, just the yearly once-over", "Oil and filters please", "the little spanner reminder came on", "Time to get the book stamped again.", "can you do an interim service friday"]
    - names: ["battery and electrics", "electrical fault"]
      description: "Starting, charging or wiring trouble"
      texts: ["just clicks when I turn the key", "Needed a jump three mornings running", "headlights dim at idle", "The windows and radio both died.", "keeps blowing the same fuse", "alternator's not charging I reckon"]
    - names: ["bodywork", "dent and paint"]
      description: "Damage to the outside"
      texts: ["somebody keyed the whole side", "Bumper's hanging off after a bump", "hail left dimples all over the roof", "Can you respray one door?", "rust bubbling on the wheel arch", "Drives fine but the wing is dented"]
    - names: ["air conditioning", "cabin climate"]
      description: "Cooling or heating inside"
      texts: ["only blows warm air", "Vents smell like old socks", "probably needs a regas before summer", "The fan works on 4 and nothing else.", "we're roasting in here even on max cold", "aircon packed up last week"]
    - names: ["transmission", "gearbox and clutch"]
      description: "Trouble changing gear"
      texts: ["crunches going into third", "Revs climb but it doesn't go any faster", "won't go into reverse", "The automatic jerks on every shift.", "clutch bites right at the top", "it pops into neutral by itself"]
  none: ["What's my old hatchback worth?", "Do you have a waiting room with wifi?", "my driving test is next week", "Who won the grand prix?"]
- name: "ev_charging"
  questions: ["What is the driver's charging problem?", "Tag this charge point call.", "Choose the support category"]
  labels:
    - names: ["session won't start", "charger not working"]
      description: "No power is delivered"
      texts: ["plugged in, tapped, nothing happens", "Screen on unit 3 is dead", "it says preparing forever", "Tried both connectors and no juice.", "red light and error 17, zero kWh", "The charger refuses to begin"]
    - names: ["cable stuck", "cannot unplug"]
      description: "The connector will not release"
      texts: ["It's finished but won't let go of my car", "can't pull the plug out", "I'm tethered to your post and late for work", "Please unlock the connector remotely.", "charged fine, now the lead is trapped", "latch jammed, been tugging for ten minutes"]
    - names: ["slow charging", "low speed"]
      description: "Power is lower than expected"
      texts: ["getting 22kW on a 150 unit", "An hour for ten percent?", "it works but it's crawling", "Why is the rapid so sluggish today?", "speed dropped to a trickle", "Estimated time says nine hours on a fast unit"]
    - names: ["find a station", "nearest charger"]
      description: "Locating somewhere to charge"
      texts: ["I've got 12 miles left, where can I go?", "anything near the ferry port", "Do you have sites along the A9?", "closest place with CCS", "Where can I top up in the town centre?", "need a stop halfway to Lyon"]
    - names: ["pricing", "tariff"]
      description: "What it costs"
      texts: ["How much per kWh?", "is it cheaper overnight", "Do members pay less?", "what's the idle fee", "Are there peak rates on weekends?", "roughly what would a full battery set me back"]
    - names: ["blocked bay", "space occupied"]
      description: "Something is in the way"
      texts: ["A diesel pickup is parked in the only spot", "someone finished hours ago and hasn't moved", "There's a skip in front of the unit.", "unit's probably fine, I just can't get near it", "delivery vans are using the bays as parking", "Cones all across the spaces"]
  none: ["Which electric car should I buy?", "how is lithium mined", "The cafe here does great cake", "I need my windscreen replaced"]
- name: "tour_operator"
  questions: ["What does the traveller want to know?", "Sort this holiday enquiry.", "Pick the enquiry type"]
  labels:
    - names: ["visa and passport", "entry documents"]
      description: "Papers needed to travel"
      texts: ["Do Canadians need anything to enter Vietnam?", "mine expires in four months, is that enough", "Can I get the permit on arrival?", "the embassy wants an invitation letter", "Do I need a transit visa?", "what paperwork for taking my niece across the border"]
    - names: ["itinerary", "daily schedule"]
      description: "What happens on the trip"
      texts: ["What do we do on day three?", "how long do we get at the ruins", "Is there a free afternoon in Kyoto?", "which towns do we stop in", "Please send the full itinerary.", "do we see the falls before or after the safari"]
    - names: ["packing advice", "what to bring"]
      description: "Clothing and gear"
      texts: ["Will I need a sleeping bag?", "boots or trainers for this one", "What should I wear at the temples?", "do I take my own towel", "Which plug adapter should I pack?", "suitcase or rucksack, what's better"]
    - names: ["fitness level", "difficulty"]
      description: "How physically demanding it is"
      texts: ["I'm 71 with a dodgy knee, could I manage?", "how steep are the climbs", "Is it OK for someone who never exercises?", "should I train beforehand", "Not asking about kit, just whether I'd keep up", "how hard is the summit day"]
    - names: ["vaccinations", "travel health"]
      description: "Jabs and medicines"
      texts: ["Do I need yellow fever?", "should we take malaria tablets", "Which shots are recommended?", "is rabies a risk there", "How early should I get my jabs?", "anything to take for altitude sickness"]
    - names: ["pay balance", "instalments"]
      description: "Paying for the trip"
      texts: ["When is the rest due?", "can I spread it over four months", "I'd like to settle the remaining 900.", "paid the deposit, how much is left", "Can my friend pay her half separately?", "send me a link for the final payment"]
  none: ["Your brochure photos are stunning", "I'm a guide looking for work", "what's the capital of Peru", "Please stop posting me catalogues"]
