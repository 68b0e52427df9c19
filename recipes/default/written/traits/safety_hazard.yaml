# Model-written and model-labelled.
name: "safety hazard"
asks:
  - "Is there a safety hazard?"
  - "Someone could get hurt."
  - "unsafe"
  - "Does this describe a physical danger?"
  - "Is there a risk of injury?"
  - "This is a health and safety concern."
  - "Could this cause fire, poisoning or bodily harm?"
  - "Are people in danger?"
denies:
  - "Is the situation physically safe?"
  - "Nobody is likely to be hurt."
  - "Is there little or no danger to people?"
  - "This is not a real safety issue."
criteria:
  - {present: "Could injure someone", absent: "No real physical danger"}
  - {present: "A dangerous condition or product", absent: "Harmless, even if annoying"}
  - {present: "Safety issue", absent: "Not a safety issue"}
rates:
  - "How dangerous is the situation?"
  - "Rate the risk of injury."
  - "Hazard level"
  - "How serious is the safety concern?"
  - "How badly could someone be hurt?"
rubrics:
  - ["safe", "some risk", "dangerous"]
  - ["none", "low", "moderate", "high", "life-threatening"]
  - ["safe", "unsafe"]
  - ["No harm possible", "Scrapes at worst", "Could need a doctor", "Could kill"]
  - ["Green: fine", "Amber: fix soon", "Red: keep people away"]
texts:
  0:
    - "The website crashed and we're losing sales."
    - "This new track is fire."
    - "Smoke alarms tested and all working."
    - "The paint is the wrong shade."
    - "I'm shocked at these prices."
    - "No gas leak was found, all clear."
    - "The safety pins are in the top drawer."
    - "Someone stole my password."
    - "My inbox exploded over the weekend."
    - "The kettle won't switch on, no smell or anything."
    - "Guards are fitted and everyone has been trained."
    - "I'm furious that my parcel is late."
    - "The smoked salmon was delicious."
    - "There's a memory leak in the worker."
  1:
    - "The desk edge is a little rough."
    - "Doormat curls slightly at one corner."
    - "The mug handle gets a bit warm."
    - "A few leaves on the garden path."
    - "One corridor light is dim."
    - "The drawer can pinch if you slam it."
    - "New shoes rub my heel a bit."
    - "An empty box is sitting by the wall."
  2:
    - "Wet floor in the lobby with no sign."
    - "A cable runs across the walkway."
    - "The handrail is a bit wobbly."
    - "Staff are lifting heavy boxes without a trolley."
    - "The car park is icy in patches."
    - "The charger gets quite hot after an hour."
    - "A paving slab is raised outside the shop."
    - "The first aid kit is half empty."
  3:
    - "The socket sparks when I plug anything in."
    - "Fire exit is blocked by pallets."
    - "The toy's eyes come off and my baby had one in her mouth."
    - "I found glass in the jar of sauce."
    - "The saw is being used with its guard removed."
    - "My phone battery has swollen and smells of burning."
    - "The ladder has a cracked rung and people still use it."
    - "Bleach is stored in drink bottles at the nursery."
    - "The front tyre is bald with the cords showing."
    - "No rush, but the balcony railing has come loose."
    - "The nut-free cake had almonds in it."
    - "The pool gate doesn't latch and toddlers play nearby."
  4:
    - "Strong smell of gas and the boiler is hissing."
    - "The brakes failed on the motorway."
    - "A live power line is down across the playground."
    - "Carbon monoxide alarm is sounding and we feel dizzy."
    - "The scaffold is buckling with men on it."
    - "The heater burst into flames next to the cot."
    - "Chlorine is leaking into the packing hall."
    - "The lift doors open onto an empty shaft."
    - "A worker is in an unshored trench and the sides are sliding."
    - "Exits are chained shut and the club is packed."
    - "The crane's cable is snapping over a busy street."
    - "Fuel is pouring from the tanker beside a welding crew."
neutral_is_absent: true
