# Model-written and model-labelled.
- name: "freight_dispatch"
  questions: ["What is the truck driver telling dispatch?", "Classify this driver message.", "Pick the dispatch event"]
  labels:
    - names: ["arrived", "on site"]
      description: "The driver reached the stop"
      texts: ["pulling into the receiver now", "At the gate, checking in", "just backed into door 14", "Made it to the shipper ten minutes early.", "I'm here, where do they want me", "no delays, just rolled up at the yard"]
    - names: ["delivered", "load complete"]
      description: "The freight was handed over"
      texts: ["empty and paperwork signed", "All 22 pallets off, clean bill", "dropped and done, POD coming", "They took everything, I'm rolling out.", "unloaded with no issues", "consignee signed at 14:10"]
    - names: ["traffic delay", "running late"]
      description: "Held up on the road"
      texts: ["interstate's a parking lot, add two hours", "Pass is closed for snow", "wreck ahead, won't make my 3pm", "Truck's fine, it's the roadworks slowing me.", "long line at the border", "detour is costing me 40 mins"]
    - names: ["breakdown", "mechanical trouble"]
      description: "The truck has a fault"
      texts: ["blew a steer tire at mile 88", "Losing air pressure, pulled over", "engine derated, limping at 5mph", "The reefer unit quit.", "coolant all over the shoulder", "need a tow, she won't crank"]
    - names: ["detention", "waiting at dock"]
      description: "Kept waiting at a facility"
      texts: ["been at the door four hours, nobody's touched it", "Still not loaded since 7am", "warehouse crew went to lunch and I'm sitting", "Start the clock, we're past free time.", "they say the product isn't ready, still parked here", "eight trucks ahead of me in their lot"]
    - names: ["out of hours", "rest break"]
      description: "Must stop driving by law"
      texts: ["20 minutes left on my clock", "Shutting down for my ten", "need a 34 reset this weekend", "I can't legally go any further tonight.", "logbook says I'm done", "taking my mandatory thirty"]
    - names: ["cargo problem", "damaged or short load"]
      description: "The freight is wrong or harmed"
      texts: ["count is 18, bill says 20", "Two pallets tipped and cases are crushed", "seal was broken when I hooked", "Receiver is rejecting the lettuce as wilted.", "drums are leaking in the trailer", "they loaded the wrong product"]
    - names: ["next load", "request work"]
      description: "Asking for another job"
      texts: ["what have you got out of Tulsa", "Anything heading toward home?", "free tomorrow morning, keep me moving", "Got a backhaul for me?", "where am I going next", "I'd take a short run if there is one"]
  none: ["Happy birthday to you boss", "best pie is at the diner off exit 9", "Did you watch the game?", "my daughter graduated today"]
- name: "factory_floor"
  questions: ["Who needs to respond to this shop floor call?", "Tag the production report.", "Which kind of line issue is this?"]
  labels:
    - names: ["machine down", "equipment failure"]
      description: "A machine stopped working"
      texts: ["press 3 won't cycle", "Conveyor belt snapped at the merge", "robot faulted and won't home", "The spindle seized mid-cut.", "we have parts and people but the filler's dead", "motor on the mixer keeps tripping"]
    - names: ["quality defect", "out of spec"]
      description: "Products are coming out wrong"
      texts: ["holes are half a mil oversize", "Labels going on crooked", "last 200 have bubbles in the coating", "Machine runs fine but the welds are porous.", "colour doesn't match the master sample", "scrap rate jumped to 12%"]
    - names: ["material shortage", "out of parts"]
      description: "Inputs are running out"
      texts: ["down to the last box of M6 screws", "No resin left at station 2", "we'll be out of cartons in 20 minutes", "Need another coil brought over.", "the bin's empty and stores has none", "caps never came from the supplier"]
    - names: ["safety hazard", "near miss"]
      description: "A danger to people"
      texts: ["forklift nearly clipped someone at the corner", "Oil on the walkway by bay 4", "guard's been taped open on the saw", "Pallets are stacked in front of the fire exit.", "nobody hurt but a drum fell off the rack", "strong fumes near the paint booth"]
    - names: ["short staffed", "need cover"]
      description: "Not enough workers"
      texts: ["two no-shows on nights", "I have nobody to run packing", "can you lend me an operator till 2", "We're three heads down.", "only welder went home sick", "need someone to cover breaks"]
    - names: ["changeover", "switch product"]
      description: "Setting up for the next run"
      texts: ["done with the 500ml, going to litres", "Swap the die for job 4471", "need setup for the blue batch next", "Flushing the line to run vanilla.", "retooling for the left hand version", "load the recipe for the next SKU"]
  none: ["Canteen has curry today", "when's the holiday party", "My payslip is wrong", "who parked in the boss's spot"]
- name: "farm_advice"
  questions: ["What is the farmer asking about?", "Route to the right farm adviser.", "Choose the advisory topic"]
  labels:
    - names: ["insect pests", "bugs on crops"]
      description: "Insects are attacking plants"
      texts: ["caterpillars are shredding my cabbage", "Aphids all over the beans", "something is boring into the maize stalks", "Locusts have been seen two villages away.", "not a fungus, I can see tiny beetles", "weevils in the pods"]
    - names: ["plant disease", "blight or fungus"]
      description: "Crops are infected"
      texts: ["white powder on the vine leaves", "Potatoes have brown patches and are rotting", "orange pustules on the wheat", "Tomato plants wilt with black stems, no insects.", "mosaic pattern on my cassava", "grey mould after the rains"]
    - names: ["irrigation", "watering"]
      description: "Supplying water"
      texts: ["drip or sprinkler for onions?", "How often should I water in this heat?", "my borehole can't keep up with the field", "The far rows stay dry.", "what size pump for two hectares", "when do I flood the paddy"]
    - names: ["soil fertility", "fertiliser"]
      description: "Nutrients and soil health"
      texts: ["how much urea per acre", "My pH came back at 5.1", "is chicken manure enough", "Yields drop each year, the ground seems tired.", "should I lime this autumn", "what NPK for sorghum"]
    - names: ["livestock health", "sick animals"]
      description: "Farm animals are unwell"
      texts: ["cow's off her feed and limping", "Hens are dying overnight", "lambs have scours again", "One udder is hot and swollen.", "goats coughing a lot", "pigs have red blotches and fever"]
    - names: ["market prices", "selling produce"]
      description: "Where and when to sell"
      texts: ["what's soy fetching this week", "Should I sell now or store till March?", "trader offered 18 a bag, fair?", "Who buys organic garlic in bulk?", "best place to take my onions for a good rate", "Are cattle prices going up?"]
    - names: ["grants", "farm subsidies"]
      description: "Public funding"
      texts: ["any government money for hedgerows", "When's the deadline for the area payment?", "is there a scheme for young farmers", "Can I get funding toward a new barn?", "how do I apply for drought relief", "subsidy form is confusing me"]
  none: ["My phone won't charge", "when is the village fair", "Who sings that tractor song?", "need a lift to town"]
- name: "construction_site"
  questions: ["What is this site message?", "File the contractor's note.", "Pick the project admin category"]
  labels:
    - names: ["design question", "request for information"]
      description: "The drawings need clarifying"
      texts: ["plan shows a door but the elevation doesn't", "What's the rebar spacing at grid C?", "duct and beam are in the same place, which wins", "No dimension given for the stair opening.", "architect, which tile is meant by T4", "spec says oak, schedule says ash, please confirm"]
    - names: ["change order", "extra work"]
      description: "Scope and price are changing"
      texts: ["client now wants a skylight, that's 3k more", "Adding six sockets beyond the contract", "hit rock, excavation will be extra", "Please sign the variation for the upgraded worktops.", "owner's dropped the deck, credit to follow", "moving that wall wasn't in our price"]
    - names: ["inspection", "sign-off visit"]
      description: "An official check is needed"
      texts: ["footings are ready for the building officer", "Book the electrical rough-in check", "can't close the walls till the inspector's been", "Fire marshal needs to come before handover.", "call the city to look at the framing", "need the drains witnessed and passed"]
    - names: ["material delivery", "supplies arriving"]
      description: "Goods coming to site"
      texts: ["concrete truck due at 7", "Bricks are here, where do we unload?", "trusses come thursday, keep the gate clear", "Forty sheets of board just turned up.", "lorry with the windows is an hour out", "who's signing for the steel"]
    - names: ["schedule delay", "behind programme"]
      description: "Work will finish later"
      texts: ["rain has cost us four days", "Roof won't be on until the 20th now", "no extra cost but we're a week behind", "Plasterers can't start on time.", "handover is slipping to June", "too cold to pour, pushing everything back"]
    - names: ["snag", "punch list item"]
      description: "Finished work has a defect"
      texts: ["paint runs on the bedroom door", "Two cracked tiles in the ensuite", "kitchen drawer catches on the handle", "Sealant missing round the bath.", "skirting has a gap in the hall", "socket plate is on crooked"]
    - names: ["payment application", "progress billing"]
      description: "Asking to be paid"
      texts: ["we're 60% done, invoice attached", "Please release the retention", "valuation 4 is submitted for approval", "When do we get paid for the groundworks?", "second stage draw is due", "claiming for work completed to month end"]
  none: ["Who's doing the bacon roll run?", "nice view from the scaffold", "Radio's too loud lads", "I'm selling my old van"]
- name: "privacy_requests"
  questions: ["Which data right is being exercised?", "Classify this privacy request.", "What does the person want done about their data?"]
  labels:
    - names: ["access", "copy of my data"]
      description: "See what is held"
      texts: ["Show me everything you have on me", "I'm making a subject access request.", "what have you recorded about me", "Don't delete anything, I want to see it first", "send me all notes and call recordings with my name", "I'd like to know what's in my file"]
    - names: ["erasure", "delete my data"]
      description: "Have data removed"
      texts: ["forget I ever existed", "Wipe every trace of me from your systems", "I invoke my right to be forgotten.", "purge my records incl backups", "You have no reason to keep my details, destroy them", "not just unsubscribe, remove it all"]
    - names: ["rectification", "correct my data"]
      description: "Fix wrong data"
      texts: ["You have my birth year wrong", "my surname is misspelled in your records", "The file says I defaulted, which is false. Fix it.", "I'm listed as Mr and I'm not", "that address was never mine, amend it", "Please put the right nationality on my profile"]
    - names: ["marketing opt-out", "stop promotions"]
      description: "No more advertising"
      texts: ["quit sending me offers", "No more sales calls, ever", "keep my account but stop the newsletters", "I withdraw consent for promotional texts.", "take me off the catalogue mailing", "enough with the daily deals emails"]
    - names: ["portability", "transfer to another provider"]
      description: "Move data elsewhere"
      texts: ["Send my history straight to my new provider", "I want a machine readable file to import at a rival", "pass my playlists over to the other service", "Please transmit my records to the firm I'm switching to.", "need it in a format another app can load", "how do I take my data with me when I move"]
    - names: ["report a breach", "data leak"]
      description: "Data was exposed"
      texts: ["I got someone else's statement in the post", "You cc'd 400 customers in plain view", "my details are on a hacker forum and they came from you", "I can see other people's orders when I log in.", "found your client files in a skip", "Your staff gave my address to a stranger"]
  none: ["What time does the shop shut?", "I love your products", "Do you offer student discounts?", "my parcel is late"]
- name: "ad_agency"
  questions: ["What is the client asking the agency for?", "Route this client email.", "Pick the account task"]
  labels:
    - names: ["new campaign", "project brief"]
      description: "Starting new work"
      texts: ["We're launching a drink in May and need a big push", "got 50k for something around Christmas", "Can you pitch ideas for our anniversary?", "brief attached for the autumn range", "We'd like to start advertising to students.", "new store opening, need the works"]
    - names: ["revision", "creative changes"]
      description: "Altering a draft"
      texts: ["make the logo bigger", "Not sold on the headline, try again", "can the blue be warmer", "Nearly there, just swap the second photo.", "cut the video to 15 seconds", "legal wants the small print reworded"]
    - names: ["approval", "sign-off"]
      description: "Giving the go-ahead"
      texts: ["Love it, send to print", "no more changes, go live", "Version 3 is good to go.", "you have the green light from us", "The board is happy, proceed", "all approved on our side"]
    - names: ["performance report", "results"]
      description: "Asking how it did"
      texts: ["How many clicks did we get last week?", "what's the return on spend so far", "Send the monthly numbers please.", "did the billboards move the needle", "Which ad converted best?", "need reach figures for my boss"]
    - names: ["budget change", "adjust spend"]
      description: "Raising or lowering spend"
      texts: ["double the daily cap", "We need to trim 20% this quarter", "shift 5k from search to social", "Keep it running but spend less.", "finance found another ten grand for you", "cap it at 300 a day"]
    - names: ["pause campaign", "stop the ads"]
      description: "Halting live ads"
      texts: ["pull everything right now", "Given the news, take the spots off air", "we're out of stock so switch them off", "Go dark until further notice.", "don't lower it, halt it completely", "suspend all posts over the weekend"]
    - names: ["asset request", "send the files"]
      description: "Wanting finished files"
      texts: ["Can I have the logo as a vector?", "need the hi res photos from the shoot", "Where are the source files?", "resend the final video, link expired", "Our printer wants the fonts.", "share the brand kit with our new hire"]
  none: ["Lunch soon? My treat", "congrats on your award", "Our office is moving floors", "do you know a good accountant"]
- name: "open_source_maintainer"
  questions: ["What should the maintainer do with this comment?", "Classify the contributor's message.", "What does this person want from the project?"]
  labels:
    - names: ["review request", "please look at my patch"]
      description: "Wants a change reviewed"
      texts: ["PR is up and CI is green, ptal", "Addressed all your comments, ready for another pass", "could someone look over my diff", "This has sat two weeks without eyes on it.", "rebased, mind taking a look", "Who can approve my change?"]
    - names: ["claim an issue", "volunteer to work"]
      description: "Offering to do a task"
      texts: ["I'd like to take this one", "Can you assign it to me?", "first timer here, may I have a go", "I'll put a patch together this weekend.", "if nobody's on it, I'm in", "happy to pick this up"]
    - names: ["release request", "when is the next version"]
      description: "Asking for a new version"
      texts: ["fix is merged but not on PyPI yet", "Could you cut a tag?", "any eta for 2.0", "We're pinned to a commit, please publish.", "when will this ship", "no new code needed, just push a version out"]
    - names: ["installation trouble", "build fails"]
      description: "Cannot install or build"
      texts: ["pip dies compiling the wheel", "cmake can't find the headers on my mac", "Dependency conflict as soon as I add it", "followed the readme and make errors out", "Won't install on Windows ARM.", "npm gives a peer dep error"]
    - names: ["licence question", "usage rights"]
      description: "What the licence allows"
      texts: ["Can I use this in a paid product?", "is it compatible with GPL", "Do I have to credit you in my app?", "no LICENSE file, what are the terms", "May we fork and rebrand it?", "would our source have to be public"]
    - names: ["security report", "vulnerability"]
      description: "Disclosing a weakness"
      texts: ["found a way to read arbitrary files, where do I send details", "Tokens are written to the log in clear text", "there's an injection in the query builder", "I'd like to disclose something privately before a CVE.", "auth check can be skipped entirely", "your bundled library has a known exploit"]
    - names: ["sponsorship", "fund the project"]
      description: "Offering money"
      texts: ["how can I buy you a coffee", "Our company would like to give 500 a month", "do you take donations", "Can't contribute code but I can pay.", "is there a sponsors page", "we have a grant for tools we depend on"]
  none: ["What editor theme is that?", "greetings from sunny Brazil", "I starred this years ago", "anyone going to the conference"]
- name: "debt_collection"
  questions: ["How did the debtor respond?", "Tag this collections reply.", "Pick the call outcome"]
  labels:
    - names: ["promise to pay", "will pay"]
      description: "Commits to paying in full"
      texts: ["I'll clear it on Friday when my wages land", "you'll have the lot by the 30th", "Sending the full amount tonight.", "no need for a plan, I'll settle next week", "Give me till Monday and it's done", "will sort it first thing tomorrow"]
    - names: ["already paid", "payment made"]
      description: "Says it was settled"
      texts: ["I sent that two weeks ago", "Check your records, it cleared on the 4th", "got the receipt right here", "This was settled last year.", "my wife took care of it yesterday", "money's already left my account"]
    - names: ["dispute debt", "not owed"]
      description: "Denies the debt is valid"
      texts: ["I never signed up for this", "That amount is made up, prove it", "cancelled before the renewal so I owe nothing", "It's me, but the goods never came and I won't pay.", "send me evidence of the contract", "those charges are bogus"]
    - names: ["request instalments", "payment arrangement"]
      description: "Offers to pay over time"
      texts: ["could I do 25 a week", "Half now and half next month?", "can we spread it out", "I can manage small monthly amounts.", "not all at once, but over six months yes", "set me up on a plan"]
    - names: ["cannot pay", "financial hardship"]
      description: "Has no means to pay"
      texts: ["I'm unemployed and have nothing", "In hospital with no income", "there's no money, not even a little a month", "I've filed for bankruptcy.", "we can barely feed the kids", "lost my home, I've nothing to give"]
    - names: ["wrong number", "not the right person"]
      description: "The contact is someone else"
      texts: ["nobody by that name here", "I just got this phone, you want the previous owner", "she moved out years ago", "You have the wrong man.", "never heard of him", "this is a pizza shop mate"]
    - names: ["call back later", "busy now"]
      description: "Asks for contact at another time"
      texts: ["I'm driving, try after six", "Can't talk at work", "ring me tomorrow morning", "Bad moment, give me an hour.", "in a meeting, later pls", "try me at the weekend"]
  none: ["Lovely weather we're having", "do you sell insurance", "Your accent is nice, where's it from?", "what's the football score"]
