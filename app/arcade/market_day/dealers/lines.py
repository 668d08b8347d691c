"""Everything that is said at the stalls. A trader's cues are its name, a dash and a kind."""

from app.arcade.market_day.trio import talk

PHRASES = talk.PHRASES | {
    "ask-spare": "What can you spare?",
    "swap": "I'd give {spare} for {good}.",
    "greet": "Good day to you.",
    "praise": "Thank you kindly.",
    "hint": "I don't follow. Try “I want bread”, “what do you want?” or “too dear”.",
    "odile-hello": "Do browse. And tell me everything; I never listen.",
    "odile-cheap": "Nobody could want {good} less than I do.",
    "odile-keen": "My {good} for your {spare}? How dull. I suppose I might.",
    "odile-cool": "My {good}? Bring a great deal of {spare}, then.",
    "odile-lopsided": "I gain a little and you gain a lot. I can count, you know.",
    "odile-fib": "That is not what you told me about {good}. I shall stop listening.",
    "odile-pleased": "Flattery is free. Nothing else here is.",
    "odile-done": "I believe we have wrung this market dry.",
    "rook-hello": "Roll up! Best prices in town, and I never haggle!",
    "rook-cheap": "I'm up to my ears in {good}! Make me an offer!",
    "rook-keen": "My {good} for your {spare}? Now you're talking!",
    "rook-cool": "My {good} for mere {spare}? Only if you pile it high!",
    "rook-lopsided": "Crumbs for me and a feast for you? Try again!",
    "rook-fib": "You sang another tune about {good}! That'll cost you!",
    "rook-pleased": "Manners at last! I'll forget one insult.",
    "rook-done": "That's my lot! Take it or leave it!",
    "bram-hello": "Morning. Tell me what you're after, and I'll find us a fair swap.",
    "bram-cheap": "I have little use for {good}, if that helps.",
    "bram-keen": "My {good} for your {spare} would suit me well.",
    "bram-cool": "Honestly, {spare} won't go far against my {good}.",
    "bram-lopsided": "It does me some good, but you far more. Meet me halfway?",
    "bram-pleased": "You're very welcome, friend.",
    "bram-done": "I can't see another swap that would suit us both.",
}
