# Model-written and model-labelled.
- name: "online_store"
  questions: ["What does the shopper want?", "Tag this store enquiry.", "Select the contact reason"]
  labels:
    - names: ["track order", "where is my order"]
      description: "Asking where a purchase is"
      texts: ["it's been nine days and nothing has turned up", "Has my stuff shipped yet?", "The tracking link shows no movement", "I don't want to cancel, just tell me when it's coming", "eta on the boots?", "Will it get here before Saturday?"]
    - names: ["cancel order", "stop the purchase"]
      description: "Calling off a purchase before it ships"
      texts: ["clicked buy by mistake, undo it please", "Don't send it, I found one locally", "My toddler ordered a kayak. Help.", "please cancel before it leaves the warehouse", "Changed my mind five minutes after checkout", "placed it twice, scrap one"]
    - names: ["refund", "money back"]
      description: "Wants to be repaid for goods"
      texts: ["I sent it back and want my 40 dollars", "No replacement thanks, just put it back on my card", "this is junk, repay me", "When will the refund appear?", "I'd like to be reimbursed in full.", "store credit is no good to me, I want cash"]
    - names: ["exchange", "swap item"]
      description: "Wants a different or replacement item"
      texts: ["Too tight, can I have a large instead?", "I don't want a refund, just send a new one", "would rather have the green", "Can I trade these for a half size up?", "mug came cracked, pls ship another", "I'd like to exchange the lamp for the taller model."]
    - names: ["stock availability", "back in stock"]
      description: "Whether an item can be bought"
      texts: ["When will you have more of the oak ones?", "says sold out, is that forever", "Do you have any left in medium?", "let me know when it's available again", "Is the Leeds branch holding any?", "need 30 units, have you got that many"]
    - names: ["discount code", "coupon problem"]
      description: "Promotions and vouchers"
      texts: ["SPRING20 comes up as invalid", "Forgot to apply my voucher at checkout", "can I stack two promos", "The 15% for new customers never came off", "got any codes for students?", "My coupon expired yesterday, will you honour it?"]
    - names: ["product question", "item details"]
      description: "Asking about features or specifications"
      texts: ["Is this dishwasher safe?", "what's the inside leg on the 32", "Does it come with a charger?", "is the lining real wool", "How much weight will the shelf hold?", "Will the case fit last year's model?"]
  none: ["Are you hiring for Christmas?", "love your new logo", "I'd like to sell my candles through you", "Who took the photos on your homepage?"]
- name: "parcel_courier"
  questions: ["What is the delivery issue?", "Route this courier message.", "Why is the recipient getting in touch?"]
  labels:
    - names: ["redelivery", "missed delivery"]
      description: "Arranging another attempt"
      texts: ["I was in the shower when the driver knocked", "found a card through the door, can you come back tomorrow", "Nobody was home. Try Friday please.", "book a second attempt for the morning", "It's not lost, I just wasn't in", "missed you by five minutes, come again?"]
    - names: ["change address", "redirect parcel"]
      description: "Sending it somewhere else"
      texts: ["Send it to my work instead", "I put number 14 but I live at 41", "we've moved since I ordered", "Can it go to the locker at the station?", "please redirect to my mum's", "The postcode on the label is my old one."]
    - names: ["lost parcel", "missing package"]
      description: "The item cannot be found"
      texts: ["Says delivered but there's nothing here", "no scans for three weeks", "That photo is not my porch and I have no box", "Your depot can't locate it.", "I think my package has vanished", "checked with all the neighbours, nobody has it"]
    - names: ["damaged parcel", "broken in transit"]
      description: "It arrived harmed"
      texts: ["box looks like it was run over", "Everything inside is soaked", "I could hear the glass rattling before I opened it", "It did arrive, but in three pieces", "the frame got bent on the way", "Corner crushed and contents damaged."]
    - names: ["customs fees", "import duty"]
      description: "Border charges and clearance"
      texts: ["Why must I pay 23 euros before you release it?", "held at the border pending tax", "It's a gift, should there be duty?", "they want a commercial invoice for clearance", "How do I pay the import charge?", "VAT was already collected by the overseas seller"]
    - names: ["book collection", "schedule pickup"]
      description: "Having a parcel fetched for sending"
      texts: ["I have three boxes to go out tomorrow", "can a van come by for a pallet", "Please collect from our shop at 4.", "need to send a bike, can you fetch it from my house", "Set up a daily pickup for us", "got an outgoing envelope ready at reception"]
    - names: ["driver complaint", "courier behaviour"]
      description: "The courier acted badly"
      texts: ["He swore at my wife", "your van drove over my flowerbed", "The guy blocked my drive and laughed about it", "parcel's fine but the man was incredibly rude", "Your driver was speeding past the school", "she left the gate open and my dog got out"]
  none: ["Do you sell bubble wrap?", "How do I become a franchisee?", "what year was your company founded", "The shirt I bought is the wrong shade"]
- name: "food_delivery"
  questions: ["What went wrong with the meal order?", "Pick the support reason.", "What is the diner's issue?"]
  labels:
    - names: ["late order", "delivery delay"]
      description: "The food has not come on time"
      texts: ["it's been 90 minutes and we're starving", "The little bike on the map hasn't moved", "ETA keeps going up", "don't cancel it, just tell me how much longer", "Promised for seven, it's now ten to eight", "why is my dinner so late"]
    - names: ["missing item", "incomplete order"]
      description: "Part of the order was left out"
      texts: ["no fries in the bag", "Paid for four drinks, got two", "where's the garlic bread? rest is here", "They forgot the kids' meal.", "dips were missing again", "Only one of the two bags was handed over"]
    - names: ["wrong order", "incorrect food"]
      description: "Received something different"
      texts: ["I asked for pad thai and this is a burger", "receipt has someone else's name and it's all sushi", "Got beef instead of tofu", "Nothing's missing, it's just not what I picked", "wrong pizza, I wanted margherita", "These are cola, I chose lemonade"]
    - names: ["poor quality", "bad food"]
      description: "The food was cold, spoiled or badly made"
      texts: ["stone cold and soggy", "The chicken is pink in the middle", "there's a hair in my rice", "It came on time but was burnt to a crisp", "Salad was brown and slimy.", "the milkshake tasted sour"]
    - names: ["allergy question", "dietary information"]
      description: "Asking what is in a dish"
      texts: ["Does the korma contain cashews?", "is anything here safe for coeliacs", "My son can't have egg, what can he eat?", "do they fry in peanut oil", "Which dishes are halal?", "severe sesame allergy, is the bun ok"]
    - names: ["change tip", "gratuity"]
      description: "Adjusting what the rider gets"
      texts: ["meant to give 3 not 30", "I'd like to add something extra for the rider", "Can I tip after the drop-off?", "he climbed six floors in the rain, give him five more from me", "Please remove the gratuity", "how do I edit the amount I left for the courier"]
  none: ["How do I list my restaurant with you?", "What's a good lasagne recipe?", "i want to be a rider", "Does the app have a dark theme?"]
- name: "marketplace_seller"
  questions: ["What does the seller need help with?", "Route this merchant ticket.", "Choose the seller topic"]
  labels:
    - names: ["payout", "seller earnings"]
      description: "Receiving money from sales"
      texts: ["My balance has been on hold for 2 weeks", "when do I get the money for what I sold", "Tuesday's deposit never landed", "Can I be paid weekly?", "payout failed with no reason given", "I've shipped 30 orders and not seen a cent"]
    - names: ["listing help", "edit product page"]
      description: "Creating or changing item pages"
      texts: ["my photos all upload sideways", "How do I add size variations?", "can't find the right category for vintage maps", "I want to change the title on 200 items at once", "my listing won't save", "Where do I enter the barcode?"]
    - names: ["account suspension", "shop banned"]
      description: "The shop was disabled"
      texts: ["You shut my store with no warning", "how do I appeal the deactivation", "It says my selling privileges were removed.", "I never broke any rule, reinstate me", "suspended right before the holidays!!", "Here is my plan of action to get reopened"]
    - names: ["buyer dispute", "customer claim"]
      description: "A conflict with a purchaser"
      texts: ["She says it never came but I have her signature", "he returned a brick instead of the phone", "A customer is threatening one star unless I give it free", "How do I respond to the case opened against me?", "buyer wore the dress then demanded money back", "They claim it's scratched but my photos show otherwise"]
    - names: ["seller fees", "commission"]
      description: "What the platform charges"
      texts: ["Why did you keep 18% of that sale?", "is there a monthly cost for a pro shop", "Do you take a cut of postage too?", "The deposit arrived, I just don't understand your deductions", "fees went up again?", "What's the rate for electronics?"]
    - names: ["report counterfeit", "copied products"]
      description: "Another seller is selling fakes"
      texts: ["Another shop is selling knockoffs of my design", "these so-called branded bags are obviously fake", "Someone cloned my product and uses my trademark", "please take down this bootleg of our game", "We own the brand and never authorised those replicas.", "found counterfeit copies of my prints"]
  none: ["What should I buy my dad?", "is there a seller meetup this year", "Your TV advert is annoying", "Recommend a good sewing machine"]
- name: "subscription_box"
  questions: ["What does the subscriber want to do?", "Identify the subscription action.", "Which account change is requested?"]
  labels:
    - names: ["pause", "skip a delivery"]
      description: "Stop for a while and resume later"
      texts: ["We're away in July so nothing that month please", "I'm not leaving, just need a break", "skip next week's box", "Hold everything until the 20th", "still have loads left, miss one out", "Can I freeze it for two months?"]
    - names: ["cancel", "end subscription"]
      description: "Stop for good"
      texts: ["I'm done, no more boxes ever", "Don't offer me a pause, close it", "please terminate my membership", "We no longer use it, stop renewing.", "how do i get out of this thing", "Make this one my last."]
    - names: ["upgrade", "bigger plan"]
      description: "Move to a larger plan"
      texts: ["We need the family size now", "bump me up to premium", "Two portions isn't enough, make it four", "I want the tier with the extra goodies", "upgrade me from next month", "happy to pay more for the deluxe one"]
    - names: ["downgrade", "smaller plan"]
      description: "Move to a cheaper plan"
      texts: ["too much food, go down to three meals", "Put me on the basic one", "I don't want to cancel, just something cheaper", "The kids moved out so the mini will do", "drop me a tier pls", "I'd like to downgrade to standard."]
    - names: ["reactivate", "rejoin"]
      description: "Restart a stopped subscription"
      texts: ["I left last year and miss it", "start sending them again", "We're back from travelling, switch it on", "Can I reopen my old membership?", "quitting was a mistake, take me back", "Please resume from Monday."]
    - names: ["gift", "buy for someone else"]
      description: "Giving a subscription"
      texts: ["I'd like to get three months for my sister", "can you include a birthday note for the recipient", "It's a present so hide the price", "Do you sell gift vouchers?", "want to surprise my dad with this", "Sending one to a friend who just had a baby"]
    - names: ["change preferences", "customise contents"]
      description: "Altering what goes inside"
      texts: ["no more mushrooms please", "Switch me to dark roast", "we've gone vegetarian this year", "I'd prefer floral scents to musky ones", "same plan, just fewer spicy things", "Update my taste preferences to decaf only"]
  none: ["Is the cardboard recyclable?", "who founded the company", "I'm a blogger and would like to collaborate", "The courier was really friendly"]
- name: "restaurant_messages"
  questions: ["Why is the guest contacting the restaurant?", "Sort this message for the host.", "Pick the guest's request"]
  labels:
    - names: ["book a table", "new reservation"]
      description: "Wants to reserve seats"
      texts: ["Any room for four at 8 tonight?", "two of us, saturday lunch, by the window if poss", "I'd like to reserve for our anniversary.", "can you squeeze in 3 around seven", "Table for five on the 14th please", "Not takeaway, we'd like to sit in on Friday at six"]
    - names: ["change reservation", "amend booking"]
      description: "Altering an existing booking"
      texts: ["We'll be six now rather than four", "can we make it 8:30 instead", "Still coming, but on Sunday not Saturday", "Please add a high chair to our booking", "move us to the terrace if you can", "One of our party dropped out so we're three."]
    - names: ["takeaway", "order for pickup"]
      description: "Food to collect"
      texts: ["two lamb bhunas and a naan, I'll collect at 7", "Can I get the ramen to go?", "I'll swing by in 20 mins for a large pepperoni", "box up three specials for pickup", "We don't need a table, just food to take home", "one falafel wrap, I'll grab it from the counter"]
    - names: ["private event", "venue hire"]
      description: "Hiring the space for a function"
      texts: ["Could we have the whole place for a wedding?", "office party, 60 people, need the upstairs room", "What's the minimum spend for exclusive use?", "planning a wake with a buffet for forty", "Do you host private functions?", "we'd like to take over the garden for a product launch"]
    - names: ["opening hours", "when open"]
      description: "Asking about times of business"
      texts: ["Are you open on Mondays?", "what time does the kitchen shut", "Will you be trading on New Year's Day?", "how early do you start serving", "still there or closed for the night?", "What are your Sunday hours?"]
    - names: ["lost property", "left something behind"]
      description: "An item was forgotten there"
      texts: ["I think my scarf is on the back of a chair", "did anyone hand in reading glasses last night", "My daughter left her toy rabbit in the booth", "lost an earring near the bar", "Is my card still in your machine?", "walked out without my umbrella"]
  none: ["We supply organic veg, can I send a price list?", "The risotto was wonderful, thank you", "need any dishwashers? i can start now", "What's the song that was playing?"]
- name: "appliance_support"
  questions: ["What does the owner need?", "Classify this appliance support request.", "Which service applies?"]
  labels:
    - names: ["installation", "setup help"]
      description: "Getting a new unit connected"
      texts: ["Which hose goes to the cold tap?", "just unboxed it, do these transit bolts come out", "Can somebody come and fit the new hob?", "how much gap do I leave behind it", "need help installing the dryer vent", "It isn't faulty, I just haven't managed to hook it up"]
    - names: ["repair", "technician visit"]
      description: "A faulty unit needs fixing"
      texts: ["drum won't spin and it smells of burning", "The freezer is warm and everything thawed", "Please send an engineer, it trips the fuse", "water all over the floor each cycle", "Oven died mid roast.", "E21 flashing and it won't drain, needs repair"]
    - names: ["spare parts", "replacement component"]
      description: "Buying a piece"
      texts: ["I need a new door seal, I'll fit it myself", "where can I buy the glass turntable", "Do you sell the salad drawer separately?", "No engineer needed, just post me a knob", "part number for the lower basket wheels?", "looking to order two carbon filters"]
    - names: ["warranty", "guarantee cover"]
      description: "What the guarantee covers"
      texts: ["Bought it 23 months ago, am I still covered?", "how do I register for the five year guarantee", "Does protection transfer to a new owner?", "can I extend the cover", "Is rust included in the warranty?", "lost the receipt, does that void anything"]
    - names: ["how to use", "usage question"]
      description: "Operating a working unit"
      texts: ["Which setting is best for wool?", "what does the snowflake button do", "How do I set the delay timer?", "where does the rinse aid go", "can I put foil in the air fryer", "How do you turn on the child lock?"]
    - names: ["recall", "safety notice"]
      description: "Manufacturer's safety campaign"
      texts: ["Saw on the news that some of these catch fire, is mine one?", "got a letter telling me to unplug it immediately", "Is my serial number in the affected batch?", "how do I join the recall", "Which models were withdrawn as dangerous?", "your notice says stop using units made in 2021, what now"]
    - names: ["recycling", "dispose of old unit"]
      description: "Getting rid of an appliance"
      texts: ["Will you take the old one away?", "where do I dump a dead fridge", "I want rid of a twenty year old cooker", "Don't fix it, just haul it off", "do you recycle microwaves", "Is there a scrappage scheme?"]
  none: ["What's your share price?", "Best flour for sourdough?", "I'd like to apply for the marketing job", "your showroom music is too loud"]
- name: "event_tickets"
  questions: ["What does the ticket holder want?", "Tag the box office query.", "Choose the right help topic"]
  labels:
    - names: ["tickets not received", "missing tickets"]
      description: "The tickets have not shown up"
      texts: ["Paid last week and no email", "show's tonight and the app is empty", "Where's my QR code?", "nothing in the post yet and it's on saturday", "I checked spam, still no tickets", "Order confirmed but there's nothing to download"]
    - names: ["transfer ticket", "give to a friend"]
      description: "Passing a ticket to a known person"
      texts: ["My brother is going in my place", "how do I send one to my mate's phone", "Can I change the name to my wife's?", "I'm not selling it, just giving it to my niece", "we're arriving separately so she needs hers", "Please transfer seat 12 to my colleague."]
    - names: ["resell", "sell tickets"]
      description: "Offering tickets for sale"
      texts: ["Can't go, can I list them for other fans?", "what's the most I can ask for my pair", "Is there an official resale site?", "want to sell my spare", "I put them up for sale, has anyone bought them?", "how do I find a buyer for two floor seats"]
    - names: ["accessibility", "disabled access"]
      description: "Disability needs at the venue"
      texts: ["Is there a step-free route to block C?", "I use a wheelchair and need a companion seat", "Will there be a sign language interpreter?", "can my guide dog come", "Are strobes used? I have epilepsy.", "do you have a hearing loop"]
    - names: ["event postponed", "date change"]
      description: "The show was moved or called off"
      texts: ["Heard the singer is ill, is it still on?", "what's the new date", "Are my seats valid for the rearranged night?", "will the storm stop the festival going ahead", "The match was postponed, what happens now?", "why did the tour get pushed to autumn"]
    - names: ["venue rules", "what can I bring"]
      description: "Entry restrictions"
      texts: ["Are backpacks allowed inside?", "can a 14 year old get in alone", "May I take a camera with a long lens?", "is re-entry permitted after ten", "Can we bring our own picnic?", "what's the dress code"]
  none: ["Who was the drummer on their first album?", "That gig was incredible", "my band wants to play your venue", "Any good pubs in town?"]
