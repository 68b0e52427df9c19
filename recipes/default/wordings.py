"""Model-written phrasings, which keep the model from leaning on any one of them."""

CHOOSE = (
    "Which label fits best?", "Classify the text.", "Pick the best option.", "Category",
    "What is this about?", "Which one applies?", "Choose the closest match.", "Label this.",
    "What is the topic?", "Which intent is expressed?", "Where should this go?", "intent",
    "Select the category that best describes the message.", "Which intent does the user have?",
    "What does the customer want?", "Which team should handle this?", "Route the request.",
)  # fmt: skip
CHOOSE_TOOL = (
    "Which tool should be called?", "Pick the tool.", "Which function handles this request?",
    "Select the API for the task.", "What should the agent use?", "Best tool", "",
)  # fmt: skip
CHOOSE_FEELING = (
    "Which emotion is expressed?", "How does the writer feel?", "Emotion", "What is the mood?",
    "Pick the main feeling in the text.", "",
)  # fmt: skip

ABOUT = (
    "Is this about {}?", "Is the text about {}?", "This is about {}.", "The topic is {}.",
    "Does the message concern {}?", "The message is related to {}.", "Does this fall under {}?",
    "Is this a case of {}?", "The right label is {}.", "Category: {}", "{}", "{}?",
    "Should this be filed under {}?", "Does it have to do with {}?", "Is it {}?",
    "Does the text discuss {}?", "Would you tag this as {}?", "The text mentions {}.",
    "Is {} the subject here?", "True or false: this belongs to {}.", "Is this {} related?",
)  # fmt: skip
ASKS_FOR = (
    "Is the user asking about {}?", "The customer needs help with {}.", "Is the intent {}?",
    "Is this a request for {}?", "Does the writer want {}?", "The user's intent is {}.",
    "Is the customer writing about {}?", "Should this be routed to {}?",
)  # fmt: skip
NOT_ABOUT = (
    "This is not about {}.", "Is this unrelated to {}?", "The text has nothing to do with {}.",
    "Is it about something other than {}?", "The message does not concern {}.", "not {}",
    "This isn't a case of {}.", "Is the topic not {}?",
)  # fmt: skip
FEELS = (
    "Does the writer express {}?", "The text shows {}.", "Is there {} in this message?",
    "The author feels {}.", "Is the emotion {}?", "{}",
)  # fmt: skip
DOES_NOT_FEEL = ("The text shows no {}.", "The writer does not express {}.", "Is it free of {}?")
DENY = ("It is not true that {}", "It is false that {}", "It is not the case that {}")
CONFIRM = ("It is true that {}", "Is it true that {}", "Decide whether {}", "Check if {}")
YES_NO = (
    ("Yes", "No"), ("yes", "no"), ("It does", "It does not"), ("Applies", "Does not apply"),
    ("The statement holds", "The statement does not hold"), ("Correct", "Incorrect"),
    ("A match", "Not a match"), ("Yes, clearly", "No, or unclear"),
)  # fmt: skip

REJECT = (
    "This is not about {other}. {text}", "{text} Nothing to do with {other}.",
    "I don't need {other}. {text}", "Not {other}: {text}", "{text} I do not want {other}.",
    "I'm not asking about {other}. {text}", "No {other}, please. {text}",
)  # fmt: skip
OPENINGS = (
    "Hi,", "Hello team,", "Good morning.", "Dear Sir or Madam,", "Hey there.", "Subject: Re: Fwd:",
    "I hope this finds you well.", "Following up on my earlier note.", "To whom it may concern:",
    "Sorry for the long message.", "A bit of background first.",
    "Hi all, hope you had a good week.",
)  # fmt: skip
CLOSINGS = (
    "Regards", "Best wishes", "Sent from my phone", "Kind regards, the team", "Cheers",
    "That is all for now.", "This message is confidential and meant for the addressee only.",
    "Please consider the environment before printing this email.", "Have a nice day.",
)  # fmt: skip
FILLER = (
    "We moved offices in the spring and things have settled down since.",
    "I have copied in a colleague who knows the history.",
    "The weather here has been mild for the time of year.",
    "As mentioned last time, the rest is going along as usual.",
    "I was away for a few days and am only now catching up.",
    "The notes from our last conversation are further down this thread.",
    "Nothing else has changed on our side.",
    "It has been a fairly ordinary week otherwise.",
    "My neighbour has been with you for years as well.",
    "I am writing this on the train, so excuse any slips.",
    "We talked it over at lunch and then went back to other things.",
    "For context, there are about twelve of us in the group.",
    "The earlier messages are quoted below for reference.",
    "Some of this may already be known to you.",
    "I read through the newsletter over the weekend.",
    "The family is well and the garden is coming along.",
    "All views are my own and not those of my employer.",
    "If you are not the intended recipient, please disregard this message.",
    "There is one more paragraph after this one.",
    "On Tuesday the usual people met and went through the usual list.",
)
TEXT_KEYS = ("text", "message", "body", "content", "input", "query", "comment", "description")
OTHER_FIELDS = {
    "channel": ("email", "chat", "web", "sms"),
    "lang": ("en", "en-GB"),
    "id": (17, 4821, "a93f", "T-2210"),
    "plan": ("free", "pro"),
    "region": ("eu", "us-east", "apac"),
    "created": ("2025-03-02", "09:14"),
    "role": ("user", "customer"),
    "tags": ([], ["new"]),
}

# Rubrics that fit any "how much" question, least first.
DEGREES = (
    ["low", "high"], ["low", "medium", "high"], ["none", "some", "a lot"], ["no", "maybe", "yes"],
    ["none", "low", "medium", "high"],
    ["not at all", "slightly", "moderately", "very", "extremely"],
    ["very low", "low", "moderate", "high", "very high"], ["minimal", "mild", "strong", "extreme"],
    ["absent", "faint", "weak", "noticeable", "clear", "strong", "overwhelming"],
    ["1", "2", "3", "4", "5"], ["1 - lowest", "2", "3", "4", "5 - highest"],
    ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"],
)  # fmt: skip
RATE_QUALITY = (
    "How positive is this?", "Rate the sentiment.", "How many stars did the reviewer give?",
    "How satisfied is the writer?", "Overall opinion", "What rating fits this review?",
    "How favourable is the text?", "Score the tone from negative to positive.", "Sentiment",
)  # fmt: skip
QUALITIES = (
    ["negative", "positive"], ["negative", "neutral", "positive"], ["bad", "okay", "good"],
    ["very negative", "negative", "neutral", "positive", "very positive"],
    ["1 star", "2 stars", "3 stars", "4 stars", "5 stars"], ["1", "2", "3", "4", "5"],
    ["terrible", "poor", "average", "good", "excellent"], ["dislikes it", "mixed", "likes it"],
    ["hated it", "disliked it", "indifferent", "liked it", "loved it"],
    ["very dissatisfied", "dissatisfied", "satisfied", "very satisfied"],
    ["awful", "bad", "weak", "so-so", "decent", "great", "outstanding"],
    ["The writer is unhappy", "The writer has no strong view", "The writer is happy"],
    ["unfavourable", "somewhat unfavourable", "somewhat favourable", "favourable"],
)  # fmt: skip
