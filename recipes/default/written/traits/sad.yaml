# Model-written and model-labelled.
name: "sad"
asks:
  - "Is the writer sad?"
  - "The sender feels down."
  - "sadness"
  - "Does this express sorrow or grief?"
  - "Is the person unhappy and low?"
  - "The mood is sorrowful."
  - "Does the author sound heartbroken or dejected?"
  - "Is this person hurting emotionally?"
denies:
  - "Is the writer free of real sadness?"
  - "The sender is not feeling low."
  - "There is little or no sorrow here."
  - "Is the mood something other than sad?"
criteria:
  - {present: "Sorrowful or low", absent: "Not sorrowful"}
  - {present: "Grief, loneliness or dejection", absent: "Some other mood, or none"}
  - {present: "Feels down", absent: "Shows no real sadness"}
rates:
  - "How sad is the writer?"
  - "Rate the sorrow expressed."
  - "Sadness"
  - "How low is their mood?"
  - "How deep is the grief?"
rubrics:
  - ["not sad", "somewhat sad", "very sad"]
  - ["none", "wistful", "down", "sorrowful", "devastated"]
  - ["low", "medium", "high"]
  - ["fine", "sad"]
  - ["No sadness", "A passing pang", "Real unhappiness", "Overwhelming grief"]
texts:
  0:
    - "I cried laughing at that video."
    - "Not sad to see that job go, honestly."
    - "The site is down again."
    - "I'm livid about this parking fine."
    - "Tears of joy, she said yes!"
    - "Do you have it in blue?"
    - "Chopping onions always makes my eyes water."
    - "The blues band starts at nine."
    - "Nervous about the exam but ready."
    - "Battery is low, I'll call later."
    - "Feeling so much happier these days."
    - "There's a tear in the packaging."
    - "I missed the turn, be there in five."
    - "Great weekend with the family."
  1:
    - "Aw, shame the cafe's closed."
    - "Bit of a pity summer's nearly over."
    - "I'll kind of miss that old car."
    - "Too bad you can't come, next time!"
    - "Old photos make me a touch nostalgic."
    - "Sorry to see the series end."
    - "My basil plant died, oh well."
    - "Slightly bummed we drew."
  2:
    - "Feeling a bit flat today."
    - "Didn't get the job, pretty disappointed."
    - "The house is quiet since the kids left."
    - "I miss my friends back home."
    - "It stung that nobody remembered."
    - "kinda lonely this weekend"
    - "Saying goodbye to the team was hard."
    - "Been a grey sort of week for me."
  3:
    - "I cried all evening after she left."
    - "We had to put our dog to sleep and I miss him so much."
    - "Nobody came to my birthday. I just sat there with the cake."
    - "I still set out two cups every morning."
    - "I feel so alone in this city."
    - "Closing the shop after thirty years breaks my heart."
    - "Mum didn't recognise me today and it really hurt."
    - "Please cancel the crib order. We won't be needing it, and I can't bear to see it."
    - "nothing feels fun anymore, just heavy"
    - "I keep rereading his old messages and welling up."
    - "I've let everyone down and I feel miserable."
    - "First holidays without Dad, and I ache."
  4:
    - "My whole world ended when she died."
    - "I can't stop sobbing, I'm completely broken."
    - "We buried our son today. There are no words."
    - "I feel empty, like I'll never be happy again."
    - "The grief is so heavy I can't get out of bed."
    - "Fifty years together and now he's gone. I'm shattered."
    - "I've lost everything I ever loved."
    - "i have cried until theres nothing left"
    - "The fire took every photo of her and I am inconsolable."
    - "Every morning I remember, and my heart breaks all over again."
    - "I've never known despair like this."
    - "My best friend is gone forever and the pain is unbearable."
neutral_is_absent: true
