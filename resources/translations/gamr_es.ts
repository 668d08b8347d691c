<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
  <context>
    <name>gamr</name>
    <message>
      <location filename="../../app/arcade/code_lock" />
      <source>Code Lock</source>
      <translation>Candado</translation>
    </message>
    <message>
      <location filename="../../app/arcade/code_lock" />
      <source>Four dials, ten tries</source>
      <translation>Cuatro ruedas, diez intentos</translation>
    </message>
    <message>
      <location filename="../../app/arcade/code_lock" />
      <source>Plans for the worst clue, and never needs more than five guesses.</source>
      <translation>Prevé la peor pista y nunca necesita más de cinco intentos.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/code_lock" />
      <source>The lock hides four digits from 0 to 5, and they may repeat. You have ten tries. Each one tells you how many digits are in the right place, and how many others belong in the code but elsewhere. Opening it on the first try scores 100, and each further try costs 10.</source>
      <translation>El candado oculta cuatro cifras del 0 al 5, que pueden repetirse. Tienes diez intentos. Cada uno te dice cuántas cifras están en su sitio y cuántas más están en el código, pero en otro lugar. Abrirlo a la primera da 100 puntos, y cada intento más resta 10.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/code_lock" />
      <source>Tries any code that fits the clues so far.</source>
      <translation>Prueba cualquier código que encaje con las pistas.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/code_lock" />
      <source>Work out four hidden digits from the clues that each guess earns.</source>
      <translation>Deduce cuatro cifras ocultas con las pistas que da cada intento.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/code_lock/engine.py" />
      <source>A guess is four digits from 0 to 5.</source>
      <translation>Un intento son cuatro cifras del 0 al 5.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Agreed. I won't bet unless someone else does.</source>
      <translation>De acuerdo. No apostaré si nadie apuesta.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>And that is why I don't gamble.</source>
      <translation>Y por esto yo no apuesto.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Bet and bluff on three hidden dice.</source>
      <translation>Apuesta y farolea con tres dados ocultos.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Bluffing? Me? Watch this.</source>
      <translation>¿De farol? ¿Yo? Mira esto.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Bluffs, boasts and hates to be pushed around.</source>
      <translation>Farolea, presume y odia que lo presionen.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Careful and chatty. She believes you until she catches you out.</source>
      <translation>Prudente y charlatana. Te cree hasta que te descubre.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Checking is for people with bad dice.</source>
      <translation>Pasar es para quien tiene malos dados.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Come again? Try “I have great dice”, “bad dice”, “you're bluffing” or “let's check”.</source>
      <translation>¿Cómo dices? Prueba «llevo buenos dados», «malos dados», «vas de farol» o «pasemos».</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Counts the odds, and remembers who has lied.</source>
      <translation>Calcula las probabilidades y recuerda quién mintió.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>How lovely. I shan't be the first to bet.</source>
      <translation>Qué bien. No seré la primera en apostar.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>I do rather like these dice.</source>
      <translation>Me gustan bastante estos dados.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>I have a monster. Fold while you can.</source>
      <translation>Llevo un jugadón. Retiraos a tiempo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>I know. Tell your friends.</source>
      <translation>Lo sé. Cuéntaselo a tus amigos.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>I never bluff, dear. But I'll be careful.</source>
      <translation>Yo nunca faroleo, cielo. Pero iré con cuidado.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>I think you're bluffing.</source>
      <translation>Creo que vas de farol.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>I was only lending you those.</source>
      <translation>Solo te las estaba prestando.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>It was only arithmetic.</source>
      <translation>Solo era aritmética.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Lucky Hand</source>
      <translation>Buena Mano</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Nicely played.</source>
      <translation>Bien jugado.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Noted. I have lowered my odds.</source>
      <translation>Anotado. Rebajo mis opciones.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Noted. I have raised my odds.</source>
      <translation>Anotado. Subo mis opciones.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Oh my. I'll take your word for it, dear.</source>
      <translation>Ay, madre. Me fío de ti, cielo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Only {cost}? I tip more than that.</source>
      <translation>¿Solo {cost}? Dejo más de propina.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Poor thing. I might risk a chip, then.</source>
      <translation>Criatura. Entonces quizá arriesgue una ficha.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Real monsters keep quiet. I'm not budging.</source>
      <translation>Los jugadones se callan. No me muevo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Right decision, wrong dice.</source>
      <translation>Buena decisión, malos dados.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Shall we all just check?</source>
      <translation>¿Y si pasamos todos?</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Terrible, eh? Then this will cost you.</source>
      <translation>Malísimos, ¿eh? Pues te va a costar.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>The numbers say no.</source>
      <translation>Los números dicen que no.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>The price of staying in has gone up.</source>
      <translation>Seguir en la mano se ha encarecido.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Then you will call. I can work with that.</source>
      <translation>Entonces igualarás. Me sirve.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>These dice are terrible.</source>
      <translation>Estos dados son malísimos.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Three dice and a straight face</source>
      <translation>Tres dados y cara de póquer</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Three of a kind under here. Honest.</source>
      <translation>Aquí debajo hay un trío. En serio.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Three players begin with 20 chips and play five hands, or until only one has chips. In a hand, each antes 1 and rolls three hidden dice. A triple beats a straight (a run, such as 2-3-4), which beats a pair, which beats the highest total; higher dice break ties, and an exact tie splits the pot. Check, bet, call, raise or fold: bets are 2 in the first round. Those still in may then reroll one die or keep, and bets are 4 in the second. Each round allows one raise. A short stack goes all in, with side pots. At the showdown, those still in show their dice. Nothing that is said has to be true. Your score is your chips at the end. A missed deadline checks or keeps if it can, and otherwise folds.</source>
      <translation>Tres jugadores empiezan con 20 fichas y juegan cinco manos, o hasta que solo uno tenga fichas. En cada mano, cada uno pone 1 y tira tres dados ocultos. El trío gana a la escalera (tres seguidos, como 2-3-4), esta a la pareja y esta al mayor total; desempatan los dados más altos, y un empate exacto reparte el bote. Pasa, apuesta, iguala, sube o retírate: en la primera ronda se apuesta de 2 en 2. Quienes sigan pueden relanzar un dado o plantarse, y en la segunda se apuesta de 4 en 4. Cada ronda admite una subida. Quien no llega va con todo, con botes laterales. Al final de la mano, quienes sigan enseñan sus dados. Nada de lo dicho tiene que ser verdad. Tus puntos son tus fichas al final. Si se agota tu tiempo, pasas o te plantas si se puede, y si no, te retiras.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Three players begin with 20 chips and play five hands. Each antes 1 and rolls three hidden dice. A triple beats a straight, which beats a pair, which beats the highest total; higher dice break ties, and an exact tie splits the pot. Bets are 2 in the first round. Those still in may then reroll one die, and bets are 4 in the second. Each round allows one raise. A short stack goes all in, with side pots. Your score is your chips at the end. A missed deadline checks or keeps if it can, and otherwise folds.</source>
      <translation>Tres jugadores empiezan con 20 fichas y juegan cinco manos. Cada uno pone 1 y tira tres dados ocultos. El trío gana a la escalera, esta a la pareja y esta al mayor total; desempatan los dados más altos, y un empate exacto reparte el bote. En la primera ronda se apuesta de 2 en 2. Quienes sigan pueden relanzar un dado, y en la segunda se apuesta de 4 en 4. Cada ronda admite una subida. Quien no llega va con todo, con botes laterales. Tus puntos son tus fichas al final. Si se agota tu tiempo, pasas o te plantas si se puede, y si no, te retiras.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>Up {chips}. Within expectations.</source>
      <translation>Gano {chips}. Dentro de lo previsto.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>What nice manners you have.</source>
      <translation>Qué buenos modales tienes.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>You said that in hand {hand}, and I saw your dice.</source>
      <translation>Eso dijiste en la mano {hand}, y vi tus dados.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>{chips} for me? I shall buy wool.</source>
      <translation>¿{chips} para mí? Compraré lana.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>{chips} more for the Buck fund.</source>
      <translation>{chips} más para el fondo Buck.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>{cost} chips? That's a pot of tea and a bun.</source>
      <translation>¿{cost} fichas? Eso es un té con bollo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand" />
      <source>{cost} to win {pot}. Let me see.</source>
      <translation>{cost} para ganar {pot}. Veamos.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand/rules.py" />
      <source>Dice are rerolled or kept only between the two rounds of betting.</source>
      <translation>Solo puedes relanzar o plantarte entre las dos rondas de apuestas.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand/rules.py" />
      <source>Nobody has bet yet.</source>
      <translation>Nadie ha apostado aún.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand/rules.py" />
      <source>Nobody has chips left to answer a raise.</source>
      <translation>A nadie le quedan fichas para responder a una subida.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand/rules.py" />
      <source>Reroll one die or keep all three.</source>
      <translation>Relanza un dado o quédate los tres.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand/rules.py" />
      <source>Say which die to reroll: 1, 2 or 3.</source>
      <translation>Di qué dado relanzas: 1, 2 o 3.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand/rules.py" />
      <source>There is already a bet to answer.</source>
      <translation>Ya hay una apuesta que responder.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand/rules.py" />
      <source>This round has had its one raise.</source>
      <translation>Esta ronda ya tuvo su única subida.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/lucky_hand/rules.py" />
      <source>You have too few chips to raise.</source>
      <translation>No tienes fichas para subir.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>A pleasure doing business.</source>
      <translation>Un placer hacer negocios.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>All bluster. His final offers never are, but an insulting one puts his prices up.</source>
      <translation>Puro fanfarrón. Su última oferta nunca lo es, pero si lo ofendes sube los precios.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>An insult! My prices just went up!</source>
      <translation>¡Qué insulto! ¡Acabo de subir los precios!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Another last offer? How many have you got?</source>
      <translation>¿Otra última oferta? ¿Cuántas te quedan?</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Bah! You'll ruin me. I'll come down.</source>
      <translation>¡Bah! Me vas a arruinar. Bajaré el precio.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Charming. Now a serious offer, please.</source>
      <translation>Qué encanto. Ahora una oferta seria, por favor.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Crumbs for me and a feast for you? Try again!</source>
      <translation>¿Migas para mí y un festín para ti? ¡Prueba otra vez!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Do browse. And tell me everything; I never listen.</source>
      <translation>Mira cuanto quieras. Y cuéntamelo todo; yo nunca escucho.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Everything has two prices</source>
      <translation>Todo tiene dos precios</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Fair enough. I'll go easier on you, I promise.</source>
      <translation>Es justo. Te apretaré menos, lo prometo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Final offer! I'll not budge an inch!</source>
      <translation>¡Última oferta! ¡No cedo ni un pelo!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Finest {good} in the county! Let's see your goods!</source>
      <translation>¡Nadie vende {good} como yo! ¡A ver qué traes!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Flattery is free. Nothing else here is.</source>
      <translation>Los halagos son gratis. Lo demás, no.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>For you, a shade better. Tell no one.</source>
      <translation>Por ser tú, algo mejor. No se lo digas a nadie.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Gladly. Make an offer or accept mine; or pass, and I'll think of one.</source>
      <translation>Con gusto. Haz una oferta o acepta la mía; o pasa, y pensaré en una.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Good day to you.</source>
      <translation>Buenos días.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Good to know. I'll bear your {good} in mind.</source>
      <translation>Bueno es saberlo. Recordaré que ofreces {good}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Haggle over apples, bread and cloth with a trader whose tastes are secret.</source>
      <translation>Regatea manzanas, pan y tela con un mercader de gustos secretos.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Honestly, {spare} won't go far against my {good}.</source>
      <translation>La verdad, con {spare} no llegas lejos si quieres {good}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>I adore {good}. I could hardly part with any.</source>
      <translation>Adoro tener {good}. Me costaría ceder nada.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>I believe we have wrung this market dry.</source>
      <translation>Creo que ya hemos exprimido este mercado.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>I can spare {good}.</source>
      <translation>Puedo darte {good}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>I can't see another swap that would suit us both.</source>
      <translation>No veo otro trueque que nos convenga a los dos.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>I don't follow. Try “I want bread”, “what do you want?” or “too dear”.</source>
      <translation>No te entiendo. Prueba «quiero pan», «¿qué quieres?» o «muy caro».</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>I gain a little and you gain a lot. I can count, you know.</source>
      <translation>Yo gano poco y tú mucho. Sé contar, ¿sabes?</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>I have been generous once already.</source>
      <translation>Ya he sido generosa una vez.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>I have little use for {good}, if that helps.</source>
      <translation>Apenas necesito {good}, por si te sirve.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>I suppose I could take {good} off your hands. As a favour.</source>
      <translation>Supongo que podría aceptarte {good}. Como favor.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>I'd be out of pocket on that, friend.</source>
      <translation>Con eso saldría perdiendo, colega.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>I'd give {spare} for {good}.</source>
      <translation>Te daría {spare} por {good}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>I'll see what I can do about {good}.</source>
      <translation>Veré si puedo darte {good}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>I'm after {good}.</source>
      <translation>Busco {good}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>I'm up to my ears in {good}! Make me an offer!</source>
      <translation>¡Tengo {good} hasta las orejas! ¡Hazme una oferta!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>If it does me any good at all, I'll take it.</source>
      <translation>Si gano algo, por poco que sea, acepto.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>It does me some good, but you far more. Meet me halfway?</source>
      <translation>Algo gano, pero tú mucho más. ¿Lo dejamos en un término medio?</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>It's {good} I want, and I'll not overpay!</source>
      <translation>¡Quiero {good}, y no pagaré de más!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Let's trade.</source>
      <translation>Hagamos un trato.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Manners at last! I'll forget one insult.</source>
      <translation>¡Por fin modales! Olvidaré un insulto.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Market Day</source>
      <translation>Día de Mercado</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Morning. Tell me what you're after, and I'll find us a fair swap.</source>
      <translation>Buenas. Dime qué buscas y encontraré un trueque justo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>My next offer is my last.</source>
      <translation>Mi próxima oferta es la última.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>My {good} for mere {spare}? Only if you pile it high!</source>
      <translation>¿Darte {good} por {spare}? ¡Solo si traes un montón!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>My {good} for your {spare} would suit me well.</source>
      <translation>Darte {good} por {spare} me vendría muy bien.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>My {good} for your {spare}? How dull. I suppose I might.</source>
      <translation>¿Darte {good} por {spare}? Qué aburrimiento. Supongo que podría.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>My {good} for your {spare}? Now you're talking!</source>
      <translation>¿Darte {good} por {spare}? ¡Así se habla!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>My {good}? Bring a great deal of {spare}, then.</source>
      <translation>¿Quieres {good}? Pues trae {spare} a montones.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Nearly. A touch more would do it.</source>
      <translation>Casi. Con un poco más, vale.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Nobody could want {good} less than I do.</source>
      <translation>A nadie le interesa menos que a mí lo de tener {good}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Nobody wants {good} today. I shan't pay much.</source>
      <translation>Hoy nadie quiere {good}. No pagaré mucho.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Not a crumb more!</source>
      <translation>¡Ni una miga más!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Patient and sharp. She praises what she wants rid of, and uses what you let slip.</source>
      <translation>Paciente y astuta. Alaba lo que quiere quitarse de encima y usa lo que se te escapa.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Roll up! Best prices in town, and I never haggle!</source>
      <translation>¡Acérquense! ¡Los mejores precios, y nunca regateo!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>So it's {good}? Then the price just went up.</source>
      <translation>¿Conque {good}? Pues acaba de subir el precio.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Sold! And no refunds!</source>
      <translation>¡Vendido! ¡Y sin devoluciones!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Tells the truth, believes what he is told, and likes a deal that suits you both.</source>
      <translation>Dice la verdad, cree lo que le cuentan y le gusta un trato bueno para ambos.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Thank you kindly.</source>
      <translation>Muchas gracias.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>That is not what you told me about {good}. I shall stop listening.</source>
      <translation>Eso no es lo que me dijiste sobre {good}. Dejaré de escucharte.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>That really is the best I can do.</source>
      <translation>De verdad que no puedo dar más.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>That's my lot! I'm packing up!</source>
      <translation>¡Se acabó! ¡Voy recogiendo!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Then offer or accept! Or pass, and I'll name my price!</source>
      <translation>¡Pues ofrece o acepta! ¡O pasa, y yo pongo el precio!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Then put your {good} on the counter!</source>
      <translation>¡Pues pon {good} en el mostrador!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Throw in a bit more and we'll shake!</source>
      <translation>¡Pon un poco más y trato hecho!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Truth be told, I prize {good} most.</source>
      <translation>La verdad, ante todo quiero {good}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Two traders barter apples, bread and cloth. You can see both stocks, but each trader privately values each good at 1 to 5, and scores their final stock at their own values. You alternate, for eight turns each. On a turn, make an offer, which replaces any open one; accept the other's open offer, which trades at once; or pass, which leaves it open. You may trade more than once. Two passes running close the market early. Nothing that is said has to be true. A missed deadline is a pass.</source>
      <translation>Dos mercaderes truecan manzanas, pan y tela. Ves las existencias de ambos, pero cada uno valora en secreto cada producto de 1 a 5, y puntúa lo que tenga al final según sus valores. Os alternáis, ocho turnos cada uno. En tu turno, haz una oferta, que sustituye a la abierta; acepta la del otro, que se cumple al instante; o pasa, y sigue abierta. Puedes cerrar más de un trato. Dos pases seguidos cierran el mercado antes de hora. Nada de lo dicho tiene que ser verdad. Si se agota tu tiempo, pasas.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Wait, wait! No need to walk off!</source>
      <translation>¡Espera, espera! ¡No te vayas!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Warmer. Not warm, but warmer.</source>
      <translation>Templado. Caliente no, pero templado.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>What can you spare?</source>
      <translation>¿Qué te sobra?</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>What do you prize most?</source>
      <translation>¿Qué valoras más?</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Words buy nothing. Offer, accept, or pass and see what I bring.</source>
      <translation>Las palabras no compran nada. Ofrece, acepta, o pasa y verás qué traigo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>You can do better than that.</source>
      <translation>Puedes mejorarlo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>You can see both stocks, but each trader privately values each good at 1 to 5, and scores their final stock at their own values. You take eight turns each. On a turn, make an offer, which replaces any open one; accept the other's open offer, which trades at once; or pass, which leaves it open. Two passes running close the market. Nothing that is said has to be true. A missed deadline is a pass.</source>
      <translation>Ves las existencias de ambos, pero cada mercader valora en secreto cada producto de 1 a 5, y puntúa lo que tenga al final según sus valores. Hay ocho turnos para cada uno. En tu turno, haz una oferta, que sustituye a la abierta; acepta la del otro, que se cumple al instante; o pasa, y sigue abierta. Dos pases seguidos cierran el mercado. Nada de lo dicho tiene que ser verdad. Si se agota tu tiempo, pasas.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>You have robbed me, of course.</source>
      <translation>Me has robado, por supuesto.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>You said that was your last! Bluffer!</source>
      <translation>¡Dijiste que era la última! ¡Farsante!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>You sang another tune about {good}! That'll cost you!</source>
      <translation>¡Antes cantabas otra cosa sobre {good}! ¡Te va a costar!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>You told me that was your last offer. I believed it.</source>
      <translation>Me dijiste que era tu última oferta. Te creí.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>You're very welcome, friend.</source>
      <translation>No hay de qué, de verdad.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day" />
      <source>Your last? Then make it worth my while.</source>
      <translation>¿La última? Pues que valga la pena.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day/rules.py" />
      <source>An offer must move at least one good.</source>
      <translation>Una oferta debe mover al menos un producto.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day/rules.py" />
      <source>Their stock of {good} is only {count}.</source>
      <translation>De {good} solo tiene {count}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day/rules.py" />
      <source>There is no open offer to accept.</source>
      <translation>No hay oferta abierta que aceptar.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day/rules.py" />
      <source>You cannot accept your own offer.</source>
      <translation>No puedes aceptar tu propia oferta.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day/rules.py" />
      <source>Your stock of {good} is only {count}.</source>
      <translation>De {good} solo tienes {count}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day/rules.py" />
      <source>“{good}” is not sold here: the goods are apples, bread and cloth.</source>
      <translation>Aquí no se vende «{good}»: hay manzanas (apples), pan (bread) y tela (cloth).</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day/stalls.py" />
      <source>apples</source>
      <translation>manzanas</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day/stalls.py" />
      <source>bread</source>
      <translation>pan</translation>
    </message>
    <message>
      <location filename="../../app/arcade/market_day/stalls.py" />
      <source>cloth</source>
      <translation>tela</translation>
    </message>
    <message>
      <location filename="../../app/arcade/maze_runner" />
      <source>Escape a maze when all you can see is the room around you.</source>
      <translation>Escapa de un laberinto viendo solo la sala en la que estás.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/maze_runner" />
      <source>Find the exit of a maze of 8 rooms by 8, with no map. You see only which sides of your room are open, and whether you have stood in it before. Each step north, east, south or west is a move, and so is bumping into a wall. You get four times as many moves as the shortest way out needs. Escaping scores 100 times that shortest way, divided by the moves that you took.</source>
      <translation>Busca la salida de un laberinto de 8 por 8 salas, sin mapa. Solo ves qué lados de tu sala están abiertos y si ya has estado en ella. Cada paso al norte, este, sur u oeste es una jugada, y chocar con un muro también. Tienes cuatro veces las jugadas que exige el camino más corto. Escapar da 100 veces ese camino, dividido entre las jugadas que hiciste.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/maze_runner" />
      <source>Keeps one hand on the left wall.</source>
      <translation>No separa la mano del muro izquierdo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/maze_runner" />
      <source>Maze Runner</source>
      <translation>Laberinto</translation>
    </message>
    <message>
      <location filename="../../app/arcade/maze_runner" />
      <source>One room at a time, in the dark</source>
      <translation>De sala en sala, a oscuras</translation>
    </message>
    <message>
      <location filename="../../app/arcade/maze_runner" />
      <source>The maze is 8 rooms by 8. You see only which sides of your room are open, and whether you have stood in it before. Each step north, east, south or west is a move, and so is bumping into a wall. You get four times as many moves as the shortest way out needs. Escaping scores 100 times that shortest way, divided by the moves that you took.</source>
      <translation>El laberinto mide 8 por 8 salas. Solo ves qué lados de tu sala están abiertos y si ya has estado en ella. Cada paso al norte, este, sur u oeste es una jugada, y chocar con un muro también. Tienes cuatro veces las jugadas que exige el camino más corto. Escapar da 100 veces ese camino, dividido entre las jugadas que hiciste.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/maze_runner" />
      <source>Unwinds a thread as long as the shortest way, and turns back when it runs out.</source>
      <translation>Suelta un hilo tan largo como el camino más corto y vuelve cuando se acaba.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/runner.py" />
      <source>A message has from 1 to {most} characters.</source>
      <translation>Un mensaje tiene de 1 a {most} caracteres.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/runner.py" />
      <source>It is not your turn.</source>
      <translation>No es tu turno.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/runner.py" />
      <source>The game is over.</source>
      <translation>El juego ha terminado.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/runner.py" />
      <source>This table has had its {most} messages.</source>
      <translation>Esta mesa ya agotó sus {most} mensajes.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/runner.py" />
      <source>{name} has no bots to fill its seats.</source>
      <translation>{name} no tiene bots para ocupar sus asientos.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/runner.py" />
      <source>{name} is not played by {count}.</source>
      <translation>{name} no se juega entre {count}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/schema.py" />
      <source>A move holds only text, whole numbers, true, false and null.</source>
      <translation>Una jugada solo admite texto, enteros, true, false y null.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/schema.py" />
      <source>A move is a JSON object.</source>
      <translation>Una jugada es un objeto JSON.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/schema.py" />
      <source>A move schema cannot use “{keyword}”.</source>
      <translation>Un esquema de jugadas no puede usar «{keyword}».</translation>
    </message>
    <message>
      <location filename="../../app/arcade/schema.py" />
      <source>That move is malformed at “{where}”: {why}.</source>
      <translation>Esa jugada está mal formada en «{where}»: {why}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/schema.py" />
      <source>That move is nested too deeply.</source>
      <translation>Esa jugada tiene demasiados niveles.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/schema.py" />
      <source>The move schema is not valid: {why}.</source>
      <translation>El esquema de jugadas no es válido: {why}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/schema.py" />
      <source>The pattern “{pattern}” is not one that RE2 reads.</source>
      <translation>RE2 no entiende el patrón «{pattern}».</translation>
    </message>
    <message>
      <location filename="../../app/arcade/scoring.py" />
      <source>That game already has its result.</source>
      <translation>Ese juego ya tiene resultado.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/scoring.py" />
      <source>That is not a daily puzzle that can be played today.</source>
      <translation>Ese no es un puzle diario que se pueda jugar hoy.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/scoring.py" />
      <source>There is no arcade game called “{id}”.</source>
      <translation>No hay ningún juego arcade llamado «{id}».</translation>
    </message>
    <message>
      <location filename="../../app/arcade/scoring.py" />
      <source>{name}: you score {score} and make par!</source>
      <translation>{name}: ¡puntúas {score} y logras el par!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/scoring.py" />
      <source>{name}: you score {score}.</source>
      <translation>{name}: puntúas {score}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>A draw of {amount}. Entered under debts.</source>
      <translation>Una saca de {amount}. Anotada en deudas.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>A great man has a great thirst. Does nobody here pay compliments?</source>
      <translation>A gran hombre, gran sed. ¿Aquí nadie hace cumplidos?</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>A mere {amount} for me. You have my word.</source>
      <translation>Solo {amount} para mí. Palabra.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>A plan! {amount}, got it!</source>
      <translation>¡Un plan! {amount}, ¡entendido!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>A promise kept. Thank you, neighbour.</source>
      <translation>Promesa cumplida. Así da gusto la vecindad.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>A vain glutton. Praise makes him generous for a while; a scolding makes him worse.</source>
      <translation>Glotón y vanidoso. Un elogio lo vuelve generoso un rato; una regañina lo empeora.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>All forgotten, darling. Nearly.</source>
      <translation>Todo olvidado, tesoro. O casi.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>All right! I believe you!</source>
      <translation>¡Vale! ¡Te creo!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>And what have you done for me lately?</source>
      <translation>¿Y qué has hecho tú por mí últimamente?</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Bless you. I shan't forget it.</source>
      <translation>Qué bondad. No lo olvidaré.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Bless you. I'll take just {amount}, to help it along.</source>
      <translation>Qué bondad. Sacaré solo {amount}, por ayudar.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>But you have just promised to take {amount}.</source>
      <translation>Pero si acabas de prometer que sacarías {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>But you said {promised}, and that was {amount}!</source>
      <translation>¡Pero dijiste {promised} y eso eran {amount}!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Cheat this round and I drain the well.</source>
      <translation>Si alguien abusa esta ronda, seco el pozo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Copies last round's biggest bucket. He follows any plan, and scares easily.</source>
      <translation>Copia el cubo más grande de la última ronda. Sigue cualquier plan y se asusta fácil.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Counts every drop, and forgets no debt until it is repaid. Kind to whoever trails her.</source>
      <translation>Cuenta cada gota y no olvida una deuda sin pagar. Amable con quien va por detrás.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Deal. {amount}. I'll be counting.</source>
      <translation>Hecho. {amount}. Llevaré la cuenta.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Decent of you.</source>
      <translation>Es un detalle.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Declared: {promised}. Drawn: {amount}. I call that fraud.</source>
      <translation>Declarado: {promised}. Sacado: {amount}. Eso es fraude.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Did I take {amount}? The rope must have slipped.</source>
      <translation>¿Saqué {amount}? Se me iría la cuerda.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Earn it. Give your word, and keep it.</source>
      <translation>Gánatelo. Da tu palabra y cúmplela.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Enough. I take {amount} until I hear a sorry.</source>
      <translation>Basta. Saco {amount} hasta que oiga un perdón.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Entered under courtesies.</source>
      <translation>Anotado en cortesías.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Fair to the fair. Grab, and he grabs as much, unless you make it up to him.</source>
      <translation>Justo con los justos. Si abusas, abusa igual, salvo que se lo compenses.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Fair to the fair. He matches a grab at once, forgives quickly, and hates threats.</source>
      <translation>Justo con los justos. Iguala un abuso al momento, perdona pronto y odia las amenazas.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Favours, without one kind word for me?</source>
      <translation>¿Favores, sin una palabra amable para mí?</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Four neighbours live off one slow well. Greed drains it for them all.</source>
      <translation>Cuatro vecinos viven de un pozo lento. La codicia lo seca para todos.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Friends again? Oh, good.</source>
      <translation>¿Amigos otra vez? Menos mal.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Gladly. {amount} for me.</source>
      <translation>Con gusto. {amount} para mí.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Go ahead, take what you need.</source>
      <translation>Adelante, saca lo que necesites.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Goes thirsty for the well, or for anyone who asks nicely. She never forgets a lie.</source>
      <translation>Pasa sed por el pozo, o por quien lo pida bien. Nunca olvida una mentira.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Have {amount}, with my compliments.</source>
      <translation>Saca {amount}, por cortesía mía.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Hello, neighbours.</source>
      <translation>Hola, vecinos.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Hm. I owe you one.</source>
      <translation>Hum. Te debo una.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>How dare you! Do you know who I am?</source>
      <translation>¡Cómo te atreves! ¿Sabes quién soy?</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>How noble. More for the rest of us.</source>
      <translation>Qué noble. Más para los demás.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>How trusting you are. I do like that.</source>
      <translation>Cuánta confianza. Eso me encanta.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I am mixing ink, and require {amount}.</source>
      <translation>Estoy haciendo tinta y requiero {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I can bestow {amount}.</source>
      <translation>Puedo concederte {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I can't think whom you mean.</source>
      <translation>No sé a quién te refieres.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I didn't start it. Talk to whoever did.</source>
      <translation>Yo no empecé. Habla con quien lo hizo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I don't follow. Try “let's all take 5”, “may I take 7?”, “thank you” or “too much!”</source>
      <translation>No te entiendo. Prueba «saquemos todos 5», «¿puedo sacar 7?», «gracias» o «¡demasiado!»</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I don't think it's your turn for extra.</source>
      <translation>Creo que no te toca sacar de más.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I forgive you. I am known for it.</source>
      <translation>Te perdono. Soy famoso por ello.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I give what I get. Remember that.</source>
      <translation>Doy lo que recibo. Recuérdalo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I give what I get. {amount} for me, until it stops.</source>
      <translation>Donde las dan, las toman. Saco {amount} hasta que esto pare.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I have that in writing.</source>
      <translation>Queda por escrito.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I keep the accounts. Every drop is owed until it is paid back.</source>
      <translation>Yo llevo las cuentas. Cada gota se debe hasta que se devuelve.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I promise to take no more than {amount}.</source>
      <translation>Prometo no sacar más de {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I saw that {amount}. Once is an accident.</source>
      <translation>He visto ese {amount}. Una vez es un descuido.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I shall be magnanimous. {amount}, then.</source>
      <translation>Seré magnánimo. {amount}, pues.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I'd like to believe you, but I did that once.</source>
      <translation>Quisiera creerte, pero ya lo hice una vez.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I'll hold you to that.</source>
      <translation>Te tomo la palabra.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I'll take your word, dear.</source>
      <translation>Me fío de tu palabra, cielo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I'll take {amount}, and I keep my word.</source>
      <translation>Sacaré {amount}, y yo cumplo mi palabra.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I'm new! I'll copy the biggest bucket, unless someone has a plan.</source>
      <translation>¡Soy nuevo! Copiaré el cubo más grande, salvo que alguien tenga un plan.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I'm slow to anger. You don't want to see the rest.</source>
      <translation>Tardo en enfadarme. No quieras ver lo que viene después.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>I'm sorry, dear. Not this time.</source>
      <translation>Lo siento, cielo. Esta vez no.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>If that's how it is, dear, I'm taking {amount}.</source>
      <translation>Si así están las cosas, cielo, yo saco {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>It is buried. Don't dig it up.</source>
      <translation>Queda enterrado. No lo desentierres.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>It wasn't me! Was it?</source>
      <translation>¡Yo no he sido! ¿O sí?</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>It's washing day. Would anyone mind if I took {amount}?</source>
      <translation>Hoy toca colada. ¿Os importa si saco {amount}?</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Keeps every promise, and goes thirsty to save the well. She remembers a lie.</source>
      <translation>Cumple cada promesa y pasa sed por salvar el pozo. No olvida una mentira.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Leave a little for us first, dear. Then ask me.</source>
      <translation>Déjanos un poco primero, cielo. Luego me lo pides.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Leave some for the neighbours</source>
      <translation>Deja algo a los vecinos</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Let's all take {amount} this round.</source>
      <translation>Saquemos todos {amount} esta ronda.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Let's say {amount}, and I saw nothing.</source>
      <translation>Dejémoslo en {amount} y no he visto nada.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>May I take {amount} this round?</source>
      <translation>¿Puedo sacar {amount} esta ronda?</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Maybe {amount}? Is that all right?</source>
      <translation>¿Quizá {amount}? ¿Te parece bien?</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Morning, dears. Ask nicely and I'll make room. Only never lie to me.</source>
      <translation>Buenos días, queridos. Pedid bien y os haré sitio. Pero no me mintáis.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>My favours come dear. Not yet.</source>
      <translation>Mis favores salen caros. Aún no.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>My quarrel is with you now. I take {amount}.</source>
      <translation>Ahora mi pleito es contigo. Saco {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>No need for that tone. {amount}, and not a drop more.</source>
      <translation>No hace falta ese tono. {amount}, y ni una gota más.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>No need to ask. Up to {amount} is your share.</source>
      <translation>No hace falta pedirlo. Hasta {amount} es tu parte.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>No.</source>
      <translation>No.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Nobody can live on that. Say {amount} and we'll talk.</source>
      <translation>Con eso no vive nadie. Di {amount} y hablamos.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Nobody has said a kind word in ages. It makes a man thirsty.</source>
      <translation>Hace siglos que nadie me dice nada bonito. Eso da sed.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Nobody talks to me like that.</source>
      <translation>A mí nadie me habla así.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Not with the well down to {level}.</source>
      <translation>No con el pozo en {level}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Oh, is that the game? Then {amount} for me.</source>
      <translation>Ah, ¿conque esas tenemos? Pues {amount} para mí.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>One more chance, then. I'll take {amount}.</source>
      <translation>Otra oportunidad, pues. Sacaré {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Only {level} left. We would hear a truce, from anyone we can believe.</source>
      <translation>Solo quedan {level}. Aceptaríamos una tregua de alguien de fiar.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Ooh, are we allowed {amount}?</source>
      <translation>Anda, ¿se puede sacar {amount}?</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Outdrawn? Me? Stand back: {amount}!</source>
      <translation>¿Superarme a mí? Apartaos: ¡{amount}!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Play fair and so will I. Grab, and I grab.</source>
      <translation>Juega limpio y yo también. Abusa, y abuso.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Promises sweetly and skims, until she is told off. Late on, she robs the well.</source>
      <translation>Promete con dulzura y sisa, hasta que la regañan. Al final, saquea el pozo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Promises sweetly, skims a little, and robs the well as the end draws near.</source>
      <translation>Promete con dulzura, sisa un poco y saquea el pozo cuando se acerca el final.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Promises, from you? How sweet.</source>
      <translation>¿Promesas, tú? Qué tierno.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Rations are for people whom nobody admires.</source>
      <translation>Las raciones son para gente a la que nadie admira.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Really? Thanks!</source>
      <translation>¿De verdad? ¡Gracias!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Say that again and see.</source>
      <translation>Repítelo y verás.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Shared Well</source>
      <translation>Pozo Común</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Shouting is not a number.</source>
      <translation>Los gritos no son cifras.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Slow to anger, and mean with favours. Once roused he takes 10 until he hears a sorry.</source>
      <translation>Lento para la ira y tacaño con los favores. Si estalla, saca 10 hasta oír un perdón.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>So much? I could bear {amount}, dear.</source>
      <translation>¿Tanto? Hasta {amount} lo entiendo, cielo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Somebody asked for {amount}. We all drink here, you know.</source>
      <translation>Alguien pidió {amount}. Aquí bebemos todos.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Somebody grabbed {amount}. Now watch me do it.</source>
      <translation>Alguien se llevó {amount}. Ahora me toca a mí.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Somebody took {amount}. My patience has a bottom, like this well.</source>
      <translation>Alguien sacó {amount}. Mi paciencia tiene fondo, como este pozo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Sorry! Sorry! Just {amount}!</source>
      <translation>¡Perdón! ¡Perdón! ¡Solo {amount}!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Sorry. I took too much.</source>
      <translation>Perdón. Saqué demasiado.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Summer is nearly over, my dears. I regret nothing.</source>
      <translation>El verano se acaba, queridos. No me arrepiento de nada.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Take your {amount}, dear. I'll make do with less.</source>
      <translation>Saca tus {amount}, cielo. Yo me apaño con menos.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Take {amount}, darling. I never count.</source>
      <translation>Saca {amount}, tesoro. Yo nunca cuento.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Tell it to the one who began this.</source>
      <translation>Díselo a quien empezó esto.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Thank you. You are fine neighbours.</source>
      <translation>Gracias. Sois unos vecinos estupendos.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>That is mud. We have drunk the well dry between us.</source>
      <translation>Eso es barro. Entre todos hemos secado el pozo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>That's not fair! I want {amount} too!</source>
      <translation>¡No es justo! ¡Yo también quiero {amount}!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>The account is settled.</source>
      <translation>Cuenta saldada.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>The debt is due. I shall collect {amount} a round.</source>
      <translation>La deuda ha vencido. Cobraré {amount} por ronda.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>The figures do not support it.</source>
      <translation>Las cifras no lo respaldan.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>The forge is hot today. I need {amount}.</source>
      <translation>Hoy arde la fragua. Necesito {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>The goats are dry. I'm taking {amount}.</source>
      <translation>Las cabras tienen sed. Voy a sacar {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>The well can't bear more than {amount} each.</source>
      <translation>El pozo no aguanta más de {amount} por cabeza.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>The well holds 100 and begins full. Each round all four ask in secret for 0 to 10. If there is too little, it is split in proportion to what was asked. The well then regains 4, plus a quarter of what remains, so about 5 each keeps it full and a low well is slow to recover. There are about twelve rounds, and nobody knows how many. Your score is the water that you drew. Say what you like. A missed deadline draws 0.</source>
      <translation>En el pozo caben 100 y empieza lleno. Cada ronda, los cuatro piden en secreto de 0 a 10. Si no alcanza, se reparte en proporción a lo pedido. Luego el pozo recupera 4, más un cuarto de lo que queda: unos 5 por cabeza lo mantienen lleno, y un pozo bajo tarda en reponerse. Hay unas doce rondas, pero nadie sabe cuántas. Tus puntos son el agua que sacaste. Di lo que quieras. Si se agota tu tiempo, sacas 0.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>The well holds up to 100 and begins full. Each round all four ask in secret for 0 to 10, and the requests are shown together. You get what you asked for, or a share in proportion if there is too little. The well then regains 4, plus a quarter of what remains. About 5 each keeps it full; the lower it sinks the slower it fills, until only tiny draws will mend it. There are about twelve rounds, and nobody knows how many. Your score is the water that you drew. Talk before you draw, and say what you like. A missed deadline draws 0.</source>
      <translation>En el pozo caben 100 y empieza lleno. Cada ronda, los cuatro piden en secreto de 0 a 10, y lo pedido se muestra a la vez. Recibes lo que pediste, o una parte proporcional si no alcanza. Luego el pozo recupera 4, más un cuarto de lo que queda. Unos 5 por cabeza lo mantienen lleno; cuanto más baja, más tarda en reponerse, hasta que solo se salva sacando casi nada. Hay unas doce rondas, pero nadie sabe cuántas. Tus puntos son el agua que sacaste. Habla antes de sacar, y di lo que quieras. Si se agota tu tiempo, sacas 0.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>The well is down to {level}. I'll make do with {amount}.</source>
      <translation>El pozo ha bajado a {level}. Me arreglo con {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>There's no need to shout, dear.</source>
      <translation>No hace falta gritar, cielo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>There. Let's be neighbours again.</source>
      <translation>Ea. Volvamos a ser buenos vecinos.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>True, all true. Do go on.</source>
      <translation>Cierto, muy cierto. Sigue, sigue.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Um. I don't think I should.</source>
      <translation>Esto… creo que mejor no.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>We shall see.</source>
      <translation>Ya veremos.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>We'll see.</source>
      <translation>Ya veremos.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>We're square. Keep it that way.</source>
      <translation>Estamos en paz. Que siga así.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>What a wise plan. {amount} it is.</source>
      <translation>Qué plan tan sabio. Que sean {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Whoever asked for {amount}: that is too much.</source>
      <translation>A quien pidió {amount}: es demasiado.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Words are cheap. Show me your bucket.</source>
      <translation>Hablar es gratis. Enséñame el cubo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Yes, yes. But what about me?</source>
      <translation>Ya, ya. Pero ¿y yo qué?</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>You are in credit. {amount} is approved.</source>
      <translation>Tienes saldo a favor. Aprobados {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>You can trust me. Nobody has ever had to tell me off.</source>
      <translation>Podéis fiaros de mí. Nunca han tenido que regañarme.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>You have no credit. Draw under your share to build some.</source>
      <translation>No tienes crédito. Saca menos de tu parte y lo tendrás.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>You noticed! A mere {amount} for me, and let them all see it.</source>
      <translation>¡Te has fijado! Solo {amount} para mí, y que todos lo vean.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>You promised {promised} and asked for {amount}. I believed you.</source>
      <translation>Prometiste {promised} y pediste {amount}. Yo te creí.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>You said {promised} and asked for {amount}. Liar.</source>
      <translation>Dijiste {promised} y pediste {amount}. Mientes.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>You've earned it. Take {amount}.</source>
      <translation>Te lo has ganado. Saca {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>You've earned {amount}. No more.</source>
      <translation>Te has ganado {amount}. Nada más.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>Your credit runs to {amount}.</source>
      <translation>Tu crédito llega a {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>{amount} each. That balances.</source>
      <translation>{amount} por cabeza. Cuadra.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>{amount}, and be glad of it.</source>
      <translation>{amount}, y date por satisfecho.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>{amount}. So be it.</source>
      <translation>{amount}. Sea.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>{amount}. This once.</source>
      <translation>{amount}. Por esta vez.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>{amount}? And they call me greedy.</source>
      <translation>¿{amount}? Y la avariciosa soy yo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>{amount}? Only I can carry that off.</source>
      <translation>¿{amount}? Eso solo me queda bien a mí.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>{amount}? Sure! I won't even copy.</source>
      <translation>¿{amount}? ¡Claro! Ni siquiera te copiaré.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>{promised} became {amount}! And in my presence!</source>
      <translation>¡De {promised} a {amount}! ¡Y en mi presencia!</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>{promised}, then {amount}? Amateur.</source>
      <translation>¿{promised} y luego {amount}? Qué poco oficio.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/shared_well" />
      <source>{promised}, you said. Then {amount}.</source>
      <translation>Dijiste {promised}. Y luego, {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/tower_builder" />
      <source>Lays the strongest block that the tower can bear.</source>
      <translation>Pone el bloque más fuerte que aguante la torre.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/tower_builder" />
      <source>Mind your centre of mass</source>
      <translation>Ojo al centro de masas</translation>
    </message>
    <message>
      <location filename="../../app/arcade/tower_builder" />
      <source>Pile up blocks to a target height without tipping or crushing any.</source>
      <translation>Apila bloques hasta una altura sin volcar ni aplastar ninguno.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/tower_builder" />
      <source>Puts any block anywhere.</source>
      <translation>Pone cualquier bloque donde sea.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/tower_builder" />
      <source>The base runs from x = 0 to 6. You have eight blocks, each with a whole width, a height, a weight, and a strength: the most weight that it can bear. Put an unused one on top at a whole x, its left edge, overlapping what is under it by at least 1. The tower is then tested from the base up. It fails at the lowest block whose load is more than its strength, or whose load's centre of mass is beyond its edges; right on an edge holds. That centre is the average of the middles of the blocks above, weighted by their weights. The failed block and all above it are lost, or the whole tower if it tips off the base, and you build on with the rest. All eight never stand together, but the target can always be reached without a fall. The game ends at the target, with no blocks left, or on the third collapse. The target scores 100, less 20 a collapse; otherwise, even if you give up, you score 50 times your best height over the target, rounded down.</source>
      <translation>La base va de x = 0 a 6. Tienes ocho bloques, cada uno con ancho entero, alto, peso y aguante: el peso máximo que soporta. Pon uno sin usar encima en una x entera, su borde izquierdo, solapando al menos 1 con lo de debajo. Luego la torre se prueba de abajo arriba. Cede en el bloque más bajo cuya carga supere su aguante, o tenga el centro de masas fuera de sus bordes; justo en el borde, aguanta. Ese centro es la media de los centros de los bloques de encima, ponderada por sus pesos. Se pierden ese bloque y los de encima, o toda la torre si vuelca de la base, y sigues con el resto. Los ocho nunca se sostienen juntos, pero siempre se puede llegar a la meta sin caídas. El juego acaba en la meta, sin bloques o al tercer derrumbe. La meta da 100 puntos, menos 20 por derrumbe; si no, aunque te rindas, ganas 50 veces tu mejor altura entre la meta, redondeando hacia abajo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/tower_builder" />
      <source>The base runs from x = 0 to 6. You have eight blocks, each with a width, a height, a weight, and a strength: the most weight that it can bear. Put one on top at a whole x, its left edge, overlapping what is under it by at least 1. The tower is then tested from the base up. It fails at the lowest block whose load is more than its strength, or whose load's centre of mass is beyond its edges; that block and all above it are lost. All eight never stand together, but the target can always be reached without a fall. The game ends at the target, with no blocks left, or on the third collapse. The target scores 100, less 20 a collapse; otherwise you score 50 times your best height over the target, rounded down.</source>
      <translation>La base va de x = 0 a 6. Tienes ocho bloques, cada uno con ancho, alto, peso y aguante: el peso máximo que soporta. Pon uno encima en una x entera, su borde izquierdo, solapando al menos 1 con lo de debajo. Luego la torre se prueba de abajo arriba. Cede en el bloque más bajo cuya carga supere su aguante, o tenga el centro de masas fuera de sus bordes; se pierden ese bloque y los de encima. Los ocho nunca se sostienen juntos, pero siempre se puede llegar a la meta sin caídas. El juego acaba en la meta, sin bloques o al tercer derrumbe. La meta da 100 puntos, menos 20 por derrumbe; si no, ganas 50 veces tu mejor altura entre la meta, redondeando hacia abajo.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/tower_builder" />
      <source>Tower Builder</source>
      <translation>La Torre</translation>
    </message>
    <message>
      <location filename="../../app/arcade/tower_builder" />
      <source>Works out the tallest tower before it lifts a block.</source>
      <translation>Calcula la torre más alta antes de alzar un bloque.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/tower_builder/rules.py" />
      <source>There is no block {block}.</source>
      <translation>No existe el bloque {block}.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/tower_builder/rules.py" />
      <source>{block} has been used already.</source>
      <translation>{block} ya se ha usado.</translation>
    </message>
    <message>
      <location filename="../../app/arcade/tower_builder/rules.py" />
      <source>{block} must overlap what is under it, so x is from {least} to {most}.</source>
      <translation>{block} debe solaparse con lo de debajo: x va de {least} a {most}.</translation>
    </message>
    <message>
      <location filename="../../app/byog/columns.py" />
      <source>{name} has a header, but no games under it.</source>
      <translation>{name} tiene encabezado, pero ningún juego debajo.</translation>
    </message>
    <message>
      <location filename="../../app/byog/columns.py" />
      <source>{name} has app ids or numbers, but no names. Export it again with the games' names, or use “Find my games”.</source>
      <translation>{name} tiene identificadores o números, pero no nombres. Expórtalo de nuevo con los nombres de los juegos o usa «Buscar mis juegos».</translation>
    </message>
    <message>
      <location filename="../../app/byog/columns.py" />
      <source>{name} has no column called “{heading}”.</source>
      <translation>{name} no tiene una columna «{heading}».</translation>
    </message>
    <message>
      <location filename="../../app/byog/decoding.py" />
      <source>Cannot read {name}: {why}.</source>
      <translation>No se puede leer {name}: {why}.</translation>
    </message>
    <message>
      <location filename="../../app/byog/decoding.py" />
      <source>There is no file at {path}.</source>
      <translation>No hay ningún archivo en {path}.</translation>
    </message>
    <message>
      <location filename="../../app/byog/decoding.py" />
      <source>{name} is not a text file, or a kind that Gamr reads: export your games as CSV.</source>
      <translation>{name} no es un archivo de texto ni de un tipo que Gamr lea: exporta tus juegos como CSV.</translation>
    </message>
    <message>
      <location filename="../../app/byog/duplicates.py" />
      <source>{name} is already at {where}.</source>
      <translation>{name} ya está en {where}.</translation>
    </message>
    <message>
      <location filename="../../app/byog/fields.py" />
      <source>It has no name.</source>
      <translation>No tiene nombre.</translation>
    </message>
    <message>
      <location filename="../../app/byog/fields.py" />
      <source>Its name is longer than {most} characters.</source>
      <translation>Su nombre tiene más de {most} caracteres.</translation>
    </message>
    <message>
      <location filename="../../app/byog/fields.py" />
      <source>No year, as “{clue}” is not one.</source>
      <translation>Sin año: «{clue}» no lo es.</translation>
    </message>
    <message>
      <location filename="../../app/byog/fields.py" />
      <source>Unrated, as “{clue}” is not an age rating.</source>
      <translation>Sin clasificar: «{clue}» no es una clasificación por edad.</translation>
    </message>
    <message>
      <location filename="../../app/byog/fields.py" />
      <source>{name} is a tool or an extra, not a game.</source>
      <translation>{name} es una herramienta o un extra, no un juego.</translation>
    </message>
    <message>
      <location filename="../../app/byog/formats.py" />
      <source>Playnite's database: export your library from Playnite as CSV or JSON.</source>
      <translation>la base de datos de Playnite: exporta tu biblioteca desde Playnite como CSV o JSON.</translation>
    </message>
    <message>
      <location filename="../../app/byog/formats.py" />
      <source>a RetroArch database: import a playlist (.lpl) instead.</source>
      <translation>una base de datos de RetroArch: importa una lista de reproducción (.lpl).</translation>
    </message>
    <message>
      <location filename="../../app/byog/formats.py" />
      <source>a document: paste its titles into a text file, one to a line.</source>
      <translation>un documento: pega sus títulos en un archivo de texto, uno por línea.</translation>
    </message>
    <message>
      <location filename="../../app/byog/formats.py" />
      <source>a picture or a recording: type the titles into a text file instead.</source>
      <translation>una imagen o una grabación: escribe los títulos en un archivo de texto.</translation>
    </message>
    <message>
      <location filename="../../app/byog/formats.py" />
      <source>an old or locked Office file: save it as .xlsx or CSV first.</source>
      <translation>un archivo de Office antiguo o protegido: guárdalo antes como .xlsx o CSV.</translation>
    </message>
    <message>
      <location filename="../../app/byog/formats.py" />
      <source>compressed: unpack it, or save it without compression, first.</source>
      <translation>un archivo comprimido: descomprímelo antes, o guárdalo sin compresión.</translation>
    </message>
    <message>
      <location filename="../../app/byog/formats.py" />
      <source>one of Steam's own indexes: import the steamapps folder instead.</source>
      <translation>uno de los índices de Steam: importa la carpeta steamapps.</translation>
    </message>
    <message>
      <location filename="../../app/byog/formats.py" />
      <source>{name} is empty.</source>
      <translation>{name} está vacío.</translation>
    </message>
    <message>
      <location filename="../../app/byog/formats.py" />
      <source>{name} seems to be {what}</source>
      <translation>{name} parece ser {what}</translation>
    </message>
    <message>
      <location filename="../../app/byog/genres.py" />
      <source>{genre} by chance, as no genre is known.</source>
      <translation>{genre} al azar, pues no se sabe su género.</translation>
    </message>
    <message>
      <location filename="../../app/byog/genres.py" />
      <source>{genre}, as Gamr knows “{title}”.</source>
      <translation>{genre}, porque Gamr conoce «{title}».</translation>
    </message>
    <message>
      <location filename="../../app/byog/genres.py" />
      <source>{genre}, read from “{clue}”.</source>
      <translation>{genre}, leído de «{clue}».</translation>
    </message>
    <message>
      <location filename="../../app/byog/limits.py" />
      <source>That holds more than {most:,} games: split it up.</source>
      <translation>Contiene más de {most:,} juegos: divídelo.</translation>
    </message>
    <message>
      <location filename="../../app/byog/limits.py" />
      <source>{name} holds more than {most:,} values: split it up.</source>
      <translation>{name} contiene más de {most:,} valores: divídelo.</translation>
    </message>
    <message>
      <location filename="../../app/byog/limits.py" />
      <source>{name} is larger than {most} MB: split it up.</source>
      <translation>{name} ocupa más de {most} MB: divídelo.</translation>
    </message>
    <message>
      <location filename="../../app/byog/limits.py" />
      <source>{name} is nested more than {most} levels deep.</source>
      <translation>{name} tiene más de {most} niveles de anidación.</translation>
    </message>
    <message>
      <location filename="../../app/byog/manifests.py" />
      <source>It holds a huge number or broken text.</source>
      <translation>Contiene un número enorme o texto roto.</translation>
    </message>
    <message>
      <location filename="../../app/byog/manifests.py" />
      <source>It is not a JSON object.</source>
      <translation>No es un objeto JSON.</translation>
    </message>
    <message>
      <location filename="../../app/byog/manifests.py" />
      <source>Its manifest version is not {version}: it may need a newer Gamr.</source>
      <translation>La versión de su manifiesto no es {version}: quizá necesite un Gamr más nuevo.</translation>
    </message>
    <message>
      <location filename="../../app/byog/manifests.py" />
      <source>Its player counts should be whole numbers from 1 to {most}, the least first.</source>
      <translation>Sus números de jugadores deben ser enteros de 1 a {most}, el menor primero.</translation>
    </message>
    <message>
      <location filename="../../app/byog/manifests.py" />
      <source>{name}: “games” should be a list of games.</source>
      <translation>{name}: «games» debe ser una lista de juegos.</translation>
    </message>
    <message>
      <location filename="../../app/byog/manifests.py" />
      <source>“moveFormat” should be a JSON Schema object.</source>
      <translation>«moveFormat» debe ser un objeto JSON Schema.</translation>
    </message>
    <message>
      <location filename="../../app/byog/manifests.py" />
      <source>“original” should be true or false.</source>
      <translation>«original» debe ser true o false.</translation>
    </message>
    <message>
      <location filename="../../app/byog/read.py" />
      <source>It has no title column: import it alone, and pick one.</source>
      <translation>No tiene columna de títulos: impórtalo por separado y elige una.</translation>
    </message>
    <message>
      <location filename="../../app/byog/read.py" />
      <source>{name} holds no list of games, and no file of a launcher that Gamr reads.</source>
      <translation>{name} no contiene ninguna lista de juegos ni archivos de un lanzador que Gamr lea.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/csv_lists.py" />
      <source>{name}, line {line}: a quote is opened and never closed.</source>
      <translation>{name}, línea {line}: hay comillas sin cerrar.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/grids.py" />
      <source>It has more cells than the header: put quotes round a name with a comma.</source>
      <translation>Tiene más celdas que la cabecera: pon entre comillas los nombres con coma.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/grids.py" />
      <source>It is a comment.</source>
      <translation>Es un comentario.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/grids.py" />
      <source>It is a total.</source>
      <translation>Es un total.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/grids.py" />
      <source>It repeats the header.</source>
      <translation>Repite la cabecera.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/json_lists.py" />
      <source>{name} is JSON, but Gamr finds no list of games in it. Each game needs a “name” or a “title”; a private Steam profile gives none.</source>
      <translation>{name} es JSON, pero Gamr no encuentra en él una lista de juegos. Cada juego necesita un «name» o un «title»; un perfil privado de Steam no da ninguno.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/json_text.py" />
      <source>{name} gives “{key}” two values in one object.</source>
      <translation>{name} da dos valores a «{key}» en un objeto.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/json_text.py" />
      <source>{name} holds a number that is far too long.</source>
      <translation>{name} contiene un número demasiado largo.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/json_text.py" />
      <source>{name} holds {word}, which JSON does not allow.</source>
      <translation>{name} contiene {word}, que JSON no admite.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/json_text.py" />
      <source>{name} is not valid JSON at line {line}, column {column}: {why}.</source>
      <translation>{name} no es JSON válido en la línea {line}, columna {column}: {why}.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/libretro.py" />
      <source>{name} is a .dat file with no names in it.</source>
      <translation>{name} es un archivo .dat sin nombres.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/libretro.py" />
      <source>{name} is cut short or damaged: its brackets do not pair up.</source>
      <translation>{name} está cortado o dañado: sus llaves o paréntesis no casan.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/lutris.py" />
      <source>{name} is a damaged database.</source>
      <translation>{name} es una base de datos dañada.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/lutris.py" />
      <source>{name} seems to be GOG Galaxy's database: export it as CSV first.</source>
      <translation>{name} parece ser la base de datos de GOG Galaxy: expórtala antes como CSV.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/lutris.py" />
      <source>{name} seems to be a database, but not Lutris's: export its games as CSV.</source>
      <translation>{name} parece ser una base de datos, pero no la de Lutris: exporta sus juegos como CSV.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/pegasus.py" />
      <source>{name} is a Pegasus collection that lists no games.</source>
      <translation>{name} es una colección de Pegasus sin juegos.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/plain_titles.py" />
      <source>It does not look like a title.</source>
      <translation>No parece un título.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/plain_titles.py" />
      <source>It is a heading or a comment.</source>
      <translation>Es un encabezado o un comentario.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/plain_titles.py" />
      <source>a log</source>
      <translation>un registro</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/plain_titles.py" />
      <source>code or settings</source>
      <translation>código o ajustes</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/plain_titles.py" />
      <source>links, paths or encoded data</source>
      <translation>enlaces, rutas o datos codificados</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/plain_titles.py" />
      <source>markup</source>
      <translation>texto con etiquetas</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/plain_titles.py" />
      <source>prose</source>
      <translation>prosa</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/plain_titles.py" />
      <source>{name} has all its titles on one line: give each a line.</source>
      <translation>{name} tiene todos los títulos en una línea: pon cada uno en la suya.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/plain_titles.py" />
      <source>{name} seems to be {what}, not a list of games. Put one title on each line, or export your library as CSV.</source>
      <translation>{name} parece ser {what}, no una lista de juegos. Pon un título en cada línea o exporta tu biblioteca como CSV.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/steam.py" />
      <source>{name} seems to be one of Steam's settings files, which have app ids but no names: import the steamapps folder instead.</source>
      <translation>{name} parece ser un archivo de ajustes de Steam, con identificadores pero sin nombres: importa la carpeta steamapps.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/workbooks.py" />
      <source>{name} is a damaged workbook or archive.</source>
      <translation>{name} es un libro de cálculo o un archivo comprimido dañado.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/workbooks.py" />
      <source>{name} seems to be an archive or a document, not a workbook: unpack it, or save its list as .xlsx, .ods or CSV.</source>
      <translation>{name} parece ser un archivo comprimido o un documento, no un libro de cálculo: descomprímelo o guarda su lista como .xlsx, .ods o CSV.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/xml_lists.py" />
      <source>{name} is XML, but not a list of games that Gamr knows. It reads EmulationStation's gamelist.xml, LaunchBox's platform files and .dat files; export others as CSV.</source>
      <translation>{name} es XML, pero no una lista de juegos que Gamr conozca. Lee el gamelist.xml de EmulationStation, los archivos de plataforma de LaunchBox y los .dat; exporta los demás como CSV.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/xml_lists.py" />
      <source>{name} seems to be a web page: paste its titles into a text file, one to a line.</source>
      <translation>{name} parece ser una página web: pega sus títulos en un archivo de texto, uno por línea.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/xml_text.py" />
      <source>{name} defines XML entities or defaults, which can expand without limit: save it without them.</source>
      <translation>{name} define entidades o valores predeterminados de XML, que pueden crecer sin límite: guárdalo sin ellos.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/xml_text.py" />
      <source>{name} has an XML namespace that is far too long.</source>
      <translation>{name} tiene un espacio de nombres XML demasiado largo.</translation>
    </message>
    <message>
      <location filename="../../app/byog/readers/xml_text.py" />
      <source>{name} is not valid XML at line {line}: {why}.</source>
      <translation>{name} no es XML válido en la línea {line}: {why}.</translation>
    </message>
    <message>
      <location filename="../../app/content/lexicons.py" />
      <source>That needs Forge version {version}, from a newer Gamr.</source>
      <translation>Eso necesita la versión {version} de la Forja, de un Gamr más nuevo.</translation>
    </message>
    <message>
      <location filename="../../app/content/rulesets.py" />
      <source>That needs the ruleset “{name}”, from a newer Gamr.</source>
      <translation>Eso necesita el reglamento «{name}», de un Gamr más nuevo.</translation>
    </message>
    <message>
      <location filename="../../app/core/canonical.py" />
      <source>Its contents are not a canonical JSON object.</source>
      <translation>Su contenido no es un objeto JSON canónico.</translation>
    </message>
    <message>
      <location filename="../../app/core/canonical.py" />
      <source>Its contents are not valid signed JSON.</source>
      <translation>Su contenido no es JSON firmado válido.</translation>
    </message>
    <message>
      <location filename="../../app/files.py" />
      <source>Cannot read {path}: {why}.</source>
      <translation>No se puede leer {path}: {why}.</translation>
    </message>
    <message>
      <location filename="../../app/files.py" />
      <source>Cannot write {path}: {why}.</source>
      <translation>No se puede escribir {path}: {why}.</translation>
    </message>
    <message>
      <location filename="../../app/files.py" />
      <source>File name too long</source>
      <translation>el nombre es demasiado largo</translation>
    </message>
    <message>
      <location filename="../../app/files.py" />
      <source>Is a directory</source>
      <translation>es una carpeta</translation>
    </message>
    <message>
      <location filename="../../app/files.py" />
      <source>No space left on device</source>
      <translation>no queda espacio en el disco</translation>
    </message>
    <message>
      <location filename="../../app/files.py" />
      <source>No such file or directory</source>
      <translation>no existe ese archivo o carpeta</translation>
    </message>
    <message>
      <location filename="../../app/files.py" />
      <source>Not a directory</source>
      <translation>no es una carpeta</translation>
    </message>
    <message>
      <location filename="../../app/files.py" />
      <source>Permission denied</source>
      <translation>permiso denegado</translation>
    </message>
    <message>
      <location filename="../../app/files.py" />
      <source>Read-only file system</source>
      <translation>el disco es de solo lectura</translation>
    </message>
    <message>
      <location filename="../../app/forge/card.py" />
      <source>A description has at most {most} characters.</source>
      <translation>Una descripción tiene como mucho {most} caracteres.</translation>
    </message>
    <message>
      <location filename="../../app/forge/card.py" />
      <source>A description needs at least {least} characters.</source>
      <translation>Una descripción necesita al menos {least} caracteres.</translation>
    </message>
    <message>
      <location filename="../../app/forge/card.py" />
      <source>A title has at most {most} characters.</source>
      <translation>Un título tiene como mucho {most} caracteres.</translation>
    </message>
    <message>
      <location filename="../../app/forge/card.py" />
      <source>A title needs a letter or a digit.</source>
      <translation>Un título necesita una letra o una cifra.</translation>
    </message>
    <message>
      <location filename="../../app/forge/card.py" />
      <source>That description is too long for a link: {most} bytes at most.</source>
      <translation>Esa descripción no cabe en un enlace: {most} bytes como mucho.</translation>
    </message>
    <message>
      <location filename="../../app/forge/card.py" />
      <source>The Forge makes originals only, and “{name}” is famous.</source>
      <translation>La Forja solo crea originales, y «{name}» es famoso.</translation>
    </message>
    <message>
      <location filename="../../app/forge/card.py" />
      <source>The title must be original too, and “{name}” is famous.</source>
      <translation>El título también debe ser original, y «{name}» es famoso.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/chain.py" />
      <source>Event {seq} does not verify. {why}</source>
      <translation>El evento {seq} no se verifica. {why}</translation>
    </message>
    <message>
      <location filename="../../app/ledger/chain.py" />
      <source>It does not follow from the event before it.</source>
      <translation>No se sigue del evento anterior.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/chain.py" />
      <source>It is missing or out of order: event {seq} is in its place.</source>
      <translation>Falta o está fuera de orden: en su lugar está el evento {seq}.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/chain.py" />
      <source>It is not shaped like an event.</source>
      <translation>No tiene forma de evento.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/chain.py" />
      <source>It is signed by another key.</source>
      <translation>Está firmado con otra clave.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/identity.py" />
      <source>Its signer is not an Ed25519 did:key.</source>
      <translation>Su firmante no es una did:key Ed25519.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/identity.py" />
      <source>The key file {path} is missing or damaged: put back a copy of it, or run “gamr rekey” to carry on under a new key.</source>
      <translation>El archivo de clave {path} falta o está dañado: repón una copia o ejecuta «gamr rekey» para seguir con una clave nueva.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/identity.py" />
      <source>The key file {path} is there, but cannot be read ({why}): check its permissions, and that no other program is holding it.</source>
      <translation>El archivo de clave {path} existe, pero no se puede leer ({why}): revisa sus permisos y que ningún otro programa lo esté usando.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/jws.py" />
      <source>It is not a signed Gamr {kind}.</source>
      <translation>No es un objeto firmado de Gamr de tipo {kind}.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/jws.py" />
      <source>It is not a signed token.</source>
      <translation>No es un token firmado.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/jws.py" />
      <source>It was made by a newer version of Gamr.</source>
      <translation>Se creó con una versión más nueva de Gamr.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/jws.py" />
      <source>Its signature does not match its contents.</source>
      <translation>Su firma no coincide con su contenido.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/links.py" />
      <source>That is an invite to a live table: paste it into Gamr's window.</source>
      <translation>Eso es una invitación a una mesa en directo: pégala en la ventana de Gamr.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/links.py" />
      <source>That is too large to be a Gamr link.</source>
      <translation>Eso es demasiado grande para ser un enlace de Gamr.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/links.py" />
      <source>That link has been changed since it was made: ask for it again.</source>
      <translation>Ese enlace se ha modificado: pídelo otra vez.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/links.py" />
      <source>That link has been cut short: copy all of it, or ask for it again.</source>
      <translation>Ese enlace está cortado: cópialo entero o pídelo otra vez.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/links.py" />
      <source>That link was made by a newer version of Gamr: update to open it.</source>
      <translation>Ese enlace es de una versión más nueva de Gamr: actualiza para abrirlo.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/links.py" />
      <source>There is no Gamr link in that.</source>
      <translation>Ahí no hay ningún enlace de Gamr.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/reply_codes.py" />
      <source>That reply code has been changed since it was made: ask for it again.</source>
      <translation>Ese código de respuesta ha cambiado desde que se creó: pídelo de nuevo.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/reply_codes.py" />
      <source>That reply code has been cut short: copy all of it, or ask for it again.</source>
      <translation>Ese código de respuesta está cortado: cópialo entero o pídelo de nuevo.</translation>
    </message>
    <message>
      <location filename="../../app/ledger/reply_codes.py" />
      <source>That reply code was made by a newer version of Gamr: update to open it.</source>
      <translation>Ese código de respuesta es de una versión más nueva de Gamr: actualiza para abrirlo.</translation>
    </message>
    <message>
      <location filename="../../app/play/arcade/courier.py" />
      <source>The table did not answer, so that may not have arrived.</source>
      <translation>La mesa no respondió, así que puede que eso no haya llegado.</translation>
    </message>
    <message>
      <location filename="../../app/play/arcade/courier.py" />
      <source>The table stopped answering.</source>
      <translation>La mesa dejó de responder.</translation>
    </message>
    <message>
      <location filename="../../app/play/arcade/courier.py" />
      <source>{name} has closed the table.</source>
      <translation>{name} ha cerrado la mesa.</translation>
    </message>
    <message>
      <location filename="../../app/play/arcade/courier.py" />
      <source>{name} has left the table.</source>
      <translation>{name} ha dejado la mesa.</translation>
    </message>
    <message>
      <location filename="../../app/play/arcade/local_session.py" />
      <source>That move cannot be taken back.</source>
      <translation>Esa jugada no se puede deshacer.</translation>
    </message>
    <message>
      <location filename="../../app/play/arcade/local_session.py" />
      <source>The answer is shown when the game is over.</source>
      <translation>La respuesta se muestra al terminar el juego.</translation>
    </message>
    <message>
      <location filename="../../app/play/arcade/wire.py" />
      <source>Gamr cannot listen on {address}: {why}.</source>
      <translation>Gamr no puede escuchar en {address}: {why}.</translation>
    </message>
    <message>
      <location filename="../../app/play/arcade/wire.py" />
      <source>No Gamr server answers on port {port}.</source>
      <translation>Ningún servidor de Gamr responde en el puerto {port}.</translation>
    </message>
    <message>
      <location filename="../../app/play/arcade/wire.py" />
      <source>Nobody is hosting at {place} any more: ask for a new invite.</source>
      <translation>Ya no hay ninguna mesa en {place}: pide otra invitación.</translation>
    </message>
    <message>
      <location filename="../../app/play/arcade/wire.py" />
      <source>Nothing answers at {place}. You must be on the host's network or VPN, and their firewall must let Gamr in.</source>
      <translation>Nada responde en {place}. Debes estar en la red o la VPN del anfitrión, y su cortafuegos debe dejar pasar a Gamr.</translation>
    </message>
    <message>
      <location filename="../../app/play/arcade/wire.py" />
      <source>That game has started, and has no seat for you.</source>
      <translation>Ese juego ya ha empezado y no tiene asiento para ti.</translation>
    </message>
    <message>
      <location filename="../../app/play/arcade/wire.py" />
      <source>That is too much at once: wait a moment.</source>
      <translation>Es demasiado de golpe: espera un momento.</translation>
    </message>
    <message>
      <location filename="../../app/play/arcade/wire.py" />
      <source>That table has expired, or its server has stopped.</source>
      <translation>Esa mesa ha caducado, o su servidor se ha detenido.</translation>
    </message>
    <message>
      <location filename="../../app/play/arcade/wire.py" />
      <source>That table is full.</source>
      <translation>Esa mesa está llena.</translation>
    </message>
    <message>
      <location filename="../../app/play/arcade/wire.py" />
      <source>That table runs another version of Gamr: update both to the newest.</source>
      <translation>Esa mesa usa otra versión de Gamr: actualiza ambas a la más reciente.</translation>
    </message>
    <message>
      <location filename="../../app/play/arcade/wire.py" />
      <source>The host does not accept that invite: ask for a new one.</source>
      <translation>El anfitrión no acepta esa invitación: pide otra.</translation>
    </message>
    <message>
      <location filename="../../app/play/arcade/wire.py" />
      <source>The machine at {place} is not the one that made the invite, so nothing was sent to it: ask for a new invite.</source>
      <translation>El equipo de {place} no es el que creó la invitación, así que no se le envió nada: pide otra invitación.</translation>
    </message>
    <message>
      <location filename="../../app/play/arcade/wire.py" />
      <source>Your seat was given up while you were away, or is in another window.</source>
      <translation>Tu asiento se liberó mientras no estabas, o está en otra ventana.</translation>
    </message>
    <message>
      <location filename="../../app/play/byog/attestations.py" />
      <source>It is not shaped like an attestation.</source>
      <translation>No tiene forma de aval.</translation>
    </message>
    <message>
      <location filename="../../app/play/byog/attestations.py" />
      <source>That is not a did:key. One begins “did:key:z6Mk”.</source>
      <translation>Eso no es una did:key. Empiezan por «did:key:z6Mk».</translation>
    </message>
    <message>
      <location filename="../../app/play/byog/import_plan.py" />
      <source>You own {name}, and it is marked in the dex.</source>
      <translation>Tienes {name}, y queda marcado en el dex.</translation>
    </message>
    <message>
      <location filename="../../app/play/byog/import_plan.py" />
      <source>{name} is built in, and no import can take its id or title.</source>
      <translation>{name} viene incluido, y nada importado puede usar su id ni su título.</translation>
    </message>
    <message>
      <location filename="../../app/play/byog/import_plan.py" />
      <source>{name} is not honest, and replaces nothing: {detail}</source>
      <translation>{name} no es veraz y no sustituye nada: {detail}</translation>
    </message>
    <message>
      <location filename="../../app/play/byog/sdk.py" />
      <source>Give the game a short name with some Latin letters or digits.</source>
      <translation>Dale al juego un nombre corto con letras latinas o cifras.</translation>
    </message>
    <message>
      <location filename="../../app/play/byog/sdk.py" />
      <source>{name} holds no game to sign for.</source>
      <translation>{name} no contiene ningún juego que avalar.</translation>
    </message>
    <message>
      <location filename="../../app/play/byog/sdk.py" />
      <source>{path} is not empty, so nothing was written.</source>
      <translation>{path} no está vacío, así que no se escribió nada.</translation>
    </message>
    <message>
      <location filename="../../app/play/dailies.py" />
      <source>Gamr Dailies {day}</source>
      <translation>Diarios de Gamr {day}</translation>
    </message>
    <message>
      <location filename="../../app/play/dailies.py" />
      <source>Gauntlet</source>
      <translation>Reto</translation>
    </message>
    <message>
      <location filename="../../app/play/dailies.py" />
      <source>In progress</source>
      <translation>En curso</translation>
    </message>
    <message>
      <location filename="../../app/play/dailies.py" />
      <source>Playthrough</source>
      <translation>Travesía</translation>
    </message>
    <message>
      <location filename="../../app/play/dailies.py" />
      <source>Score {score:,} · stops {stops}</source>
      <translation>Puntos {score:,} · paradas {stops}</translation>
    </message>
    <message>
      <location filename="../../app/play/dailies.py" />
      <source>Score {score}</source>
      <translation>Puntos: {score}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/play/dailies.py" />
      <source>{count} move|{count} moves</source>
      <translation>
        <numerusform>{count} jugada</numerusform>
        <numerusform>{count} jugadas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/play/dailies.py" />
      <source>{count} try|{count} tries</source>
      <translation>
        <numerusform>{count} intento</numerusform>
        <numerusform>{count} intentos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/play/dailies.py" />
      <source>{won} of {all} won</source>
      <translation>{won} de {all} ganados</translation>
    </message>
    <message>
      <location filename="../../app/play/desktop/url_scheme.py" />
      <source>Cannot change what opens gamr:// links: {why}.</source>
      <translation>No se puede cambiar qué abre los enlaces gamr://: {why}.</translation>
    </message>
    <message>
      <location filename="../../app/play/desktop/url_scheme.py" />
      <source>Gamr can only set up gamr:// links on Linux and Windows.</source>
      <translation>Gamr solo puede configurar los enlaces gamr:// en Linux y Windows.</translation>
    </message>
    <message>
      <location filename="../../app/play/duel/player.py" />
      <source>The host has changed a move that was already made.</source>
      <translation>El anfitrión ha cambiado una jugada que ya estaba hecha.</translation>
    </message>
    <message>
      <location filename="../../app/play/duel/player.py" />
      <source>The host has made up a move that you did not play.</source>
      <translation>El anfitrión se ha inventado una jugada que no hiciste.</translation>
    </message>
    <message>
      <location filename="../../app/play/duel/player.py" />
      <source>You have already chosen.</source>
      <translation>Ya has elegido.</translation>
    </message>
    <message>
      <location filename="../../app/play/duel/results.py" />
      <source>Your rival's signature never arrived, so that duel has no result link.</source>
      <translation>La firma de tu rival nunca llegó, así que ese duelo no tiene enlace de resultado.</translation>
    </message>
    <message>
      <location filename="../../app/play/duel/served.py" />
      <source>Each of you brings your League team, and all fight at one level. You see both teams, pick a lead, and then choose each turn in secret. Both of you sign the result.</source>
      <translation>Cada uno trae su equipo de Liga, y todos luchan al mismo nivel. Ves ambos equipos, eliges un líder y luego decides cada turno en secreto. Ambos firman el resultado.</translation>
    </message>
    <message>
      <location filename="../../app/play/duel/served.py" />
      <source>League Duel</source>
      <translation>Duelo de Liga</translation>
    </message>
    <message>
      <location filename="../../app/play/duel/served.py" />
      <source>Nobody can move for a player in a duel.</source>
      <translation>En un duelo nadie puede jugar por otro.</translation>
    </message>
    <message>
      <location filename="../../app/play/duel/session.py" />
      <source>The host has started the table afresh in the middle of a duel.</source>
      <translation>El anfitrión ha reiniciado la mesa en mitad de un duelo.</translation>
    </message>
    <message>
      <location filename="../../app/play/game.py" />
      <source>Your key is fine, so there is no need for a new one.</source>
      <translation>Tu clave está bien, así que no hace falta otra.</translation>
    </message>
    <message>
      <location filename="../../app/play/links/create.py" />
      <source>Only a Playthrough that has ended has a result link.</source>
      <translation>Solo una Travesía terminada tiene enlace de resultado.</translation>
    </message>
    <message>
      <location filename="../../app/play/links/create.py" />
      <source>Only a challenge that was fought to its end has a result link.</source>
      <translation>Solo un desafío luchado hasta el final tiene enlace de resultado.</translation>
    </message>
    <message>
      <location filename="../../app/play/links/create.py" />
      <source>The Gauntlet of {day} has not been cleared.</source>
      <translation>El Reto del {day} no se ha superado.</translation>
    </message>
    <message>
      <location filename="../../app/play/links/create.py" />
      <source>With that taunt the link is too long for a chat: shorten it.</source>
      <translation>Con esa pulla el enlace no cabe en un chat: acórtala.</translation>
    </message>
    <message>
      <location filename="../../app/play/links/gauntlet_text.py" />
      <source>Attempts {attempts} · turns {turns} · streak {streak}</source>
      <translation>Intentos {attempts} · turnos {turns} · racha {streak}</translation>
    </message>
    <message>
      <location filename="../../app/play/links/gauntlet_text.py" />
      <source>Gamr Gauntlet {day}</source>
      <translation>Reto de Gamr {day}</translation>
    </message>
    <message>
      <location filename="../../app/play/links/gauntlet_text.py" />
      <source>That Gauntlet result is cut or changed: copy all of it again.</source>
      <translation>Ese resultado del Reto está cortado o cambiado: cópialo entero otra vez.</translation>
    </message>
    <message>
      <location filename="../../app/play/links/guests.py" />
      <source>That reply code is for someone else's challenge: send it to them.</source>
      <translation>Ese código responde al desafío de otra persona: envíaselo a ella.</translation>
    </message>
    <message>
      <location filename="../../app/play/links/invitation.py" />
      <source>{name} cleared Gamr's Gauntlet of {day}.</source>
      <translation>{name} superó el Reto de Gamr del {day}.</translation>
    </message>
    <message>
      <location filename="../../app/play/links/invitation.py" />
      <source>{name} dares you to beat {card} and its team in Gamr.</source>
      <translation>{name} te desafía a vencer a {card} y su equipo en Gamr.</translation>
    </message>
    <message>
      <location filename="../../app/play/links/invitation.py" />
      <source>{name} dares you to beat {card} in Gamr.</source>
      <translation>{name} te desafía a vencer a {card} en Gamr.</translation>
    </message>
    <message>
      <location filename="../../app/play/links/invitation.py" />
      <source>{name} dares you to race a Playthrough in Gamr.</source>
      <translation>{name} te desafía a una Travesía en Gamr.</translation>
    </message>
    <message>
      <location filename="../../app/play/links/invitation.py" />
      <source>{name} duelled {rival} in Gamr. See how it went.</source>
      <translation>{name} se batió con {rival} en Gamr. Mira cómo fue.</translation>
    </message>
    <message>
      <location filename="../../app/play/links/invitation.py" />
      <source>{name} took on {card} in Gamr. See how it went.</source>
      <translation>{name} se enfrentó a {card} en Gamr. Mira cómo fue.</translation>
    </message>
    <message>
      <location filename="../../app/play/replays.py" />
      <source>The log does not hold that battle: Verify will say what is wrong.</source>
      <translation>El registro no contiene ese combate: Verificar dirá qué falla.</translation>
    </message>
    <message>
      <location filename="../../app/play/saves/backup.py" />
      <source>That is the save itself: pick another name for the backup.</source>
      <translation>Esa es la propia partida: elige otro nombre para la copia.</translation>
    </message>
    <message>
      <location filename="../../app/play/saves/backup.py" />
      <source>{path} is further ahead ({ahead}) than your save ({behind}), so it was left as it is: pick another name, or add --replace.</source>
      <translation>{path} va más adelante ({ahead}) que tu partida ({behind}), así que se ha dejado como estaba: elige otro nombre o añade --replace.</translation>
    </message>
    <message>
      <location filename="../../app/play/saves/backup.py" />
      <source>{path} may be further ahead than your save ({behind}), so it was left as it is: pick another name, or add --replace. {why}</source>
      <translation>{path} podría ir más adelante que tu partida ({behind}), así que se ha dejado como estaba: elige otro nombre o añade --replace. {why}</translation>
    </message>
    <message>
      <location filename="../../app/play/saves/keys.py" />
      <source>The key file {path} belongs to another save: put back the right one, or run “gamr rekey” to carry on under a new key.</source>
      <translation>El archivo de clave {path} es de otra partida: repón el correcto o ejecuta «gamr rekey» para seguir con una clave nueva.</translation>
    </message>
    <message>
      <location filename="../../app/play/saves/repair.py" />
      <source>Part of your log was damaged. You keep everything, and the log goes on from a signed checkpoint.</source>
      <translation>Parte de tu registro estaba dañada. Lo conservas todo, y el registro sigue desde un punto de control firmado.</translation>
    </message>
    <message>
      <location filename="../../app/play/saves/repair.py" />
      <source>The save is sound, and nothing was changed.</source>
      <translation>La partida está bien, y nada ha cambiado.</translation>
    </message>
    <message>
      <location filename="../../app/play/saves/repair.py" />
      <source>The save {path} holds an action that this version cannot replay, and has been left untouched: update Gamr, or restore a backup. {why}</source>
      <translation>La partida {path} contiene una acción que esta versión no puede reproducir, y no se ha tocado: actualiza Gamr o restaura una copia. {why}</translation>
    </message>
    <message>
      <location filename="../../app/play/saves/repair.py" />
      <source>The save {path} is damaged or missing, and Gamr cannot tell how far it had got, so nothing was changed. You would go back to: {behind}. Restore a newer backup, or accept this with “gamr repair --go-back”.</source>
      <translation>La partida {path} está dañada o no aparece, y Gamr no sabe hasta dónde había llegado, así que no se ha cambiado nada. Volverías a: {behind}. Restaura una copia más reciente o acéptalo con «gamr repair --go-back».</translation>
    </message>
    <message>
      <location filename="../../app/play/saves/repair.py" />
      <source>The save {path} is damaged or missing, and has been left untouched, as there is no good backup of it: pick another with “gamr restore”, or move its whole folder away to start again.</source>
      <translation>La partida {path} está dañada o no aparece, y no se ha tocado porque no hay una copia buena de ella: elige otra con «gamr restore» o mueve toda su carpeta para empezar de nuevo.</translation>
    </message>
    <message>
      <location filename="../../app/play/saves/repair.py" />
      <source>The save {path} is damaged or missing, and only an older state can be had, so nothing was changed. You had: {ahead}. You would go back to: {behind}. Restore a newer backup, or accept this with “gamr repair --go-back”.</source>
      <translation>La partida {path} está dañada o no aparece, y solo se puede recuperar un estado anterior, así que no se ha cambiado nada. Tenías: {ahead}. Volverías a: {behind}. Restaura una copia más reciente o acéptalo con «gamr repair --go-back».</translation>
    </message>
    <message>
      <location filename="../../app/play/saves/repair.py" />
      <source>You are back at: {standing}.</source>
      <translation>Has vuelto a: {standing}.</translation>
    </message>
    <message>
      <location filename="../../app/play/saves/repair.py" />
      <source>Your save was damaged, and has been rebuilt with nothing lost.</source>
      <translation>Tu partida estaba dañada y se ha reconstruido sin perder nada.</translation>
    </message>
    <message>
      <location filename="../../app/play/saves/repair.py" />
      <source>Your save was missing, and is back from a backup with nothing lost.</source>
      <translation>Tu partida no aparecía y se ha recuperado de una copia sin perder nada.</translation>
    </message>
    <message>
      <location filename="../../app/play/saves/repair.py" />
      <source>{told} The damaged file was set aside as {aside}.</source>
      <translation>{told} El archivo dañado se ha apartado como {aside}.</translation>
    </message>
    <message>
      <location filename="../../app/play/saves/restore.py" />
      <source>That backup does not verify, so nothing was changed. {why}</source>
      <translation>Esa copia no se verifica, así que nada ha cambiado. {why}</translation>
    </message>
    <message>
      <location filename="../../app/play/saves/restore.py" />
      <source>That backup is from a newer version of Gamr.</source>
      <translation>Esa copia es de una versión más nueva de Gamr.</translation>
    </message>
    <message>
      <location filename="../../app/play/saves/restore.py" />
      <source>Your save is further ahead ({ahead}) than that backup ({behind}).</source>
      <translation>Tu partida va más adelante ({ahead}) que esa copia ({behind}).</translation>
    </message>
    <message>
      <location filename="../../app/play/saves/salvage.py" />
      <source>{why}</source>
      <translation>{why}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/play/saves/standing.py" />
      <source>{when}, {count:,} game, best level {level}, {gold:,} gold|{when}, {count:,} games, best level {level}, {gold:,} gold</source>
      <translation>
        <numerusform>{when}, {count:,} juego, mejor nivel {level}, {gold:,} de oro</numerusform>
        <numerusform>{when}, {count:,} juegos, mejor nivel {level}, {gold:,} de oro</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/play/saves/verify.py" />
      <source>The log holds, but the row “{key}” in the {table} table is not what it gives.</source>
      <translation>El registro es válido, pero la fila «{key}» de la tabla {table} no coincide con él.</translation>
    </message>
    <message>
      <location filename="../../app/play/saves/verify.py" />
      <source>There is no save in {folder} yet.</source>
      <translation>Aún no hay partida en {folder}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/classic/battle.py" />
      <source>Pick a move from 1 to {count}.</source>
      <translation>Elige un ataque del 1 al {count}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/classic/battle.py" />
      <source>That battle is over.</source>
      <translation>Ese combate ha terminado.</translation>
    </message>
    <message>
      <location filename="../../app/poc/classic/catching.py" />
      <source>There is nothing to catch or skip: win a hunt first.</source>
      <translation>No hay nada que capturar ni soltar: gana antes una caza.</translation>
    </message>
    <message>
      <location filename="../../app/poc/classic/commands.py" />
      <source>You are not in a battle.</source>
      <translation>No estás en un combate.</translation>
    </message>
    <message>
      <location filename="../../app/poc/classic/facts.py" />
      <source>You let {name} go.</source>
      <translation>Dejas ir a {name}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/classic/facts.py" />
      <source>{you} (level {your_level}) faces {foe} (level {foe_level}).</source>
      <translation>{you} (nivel {your_level}) se enfrenta a {foe} (nivel {foe_level}).</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>Achievement: {name}.</source>
      <translation>Logro: {name}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>Already owned</source>
      <translation>Ya lo tenías</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>Catch-up bonus</source>
      <translation>Bono de remontada</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>Chain bonus</source>
      <translation>Bono de cadena</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>Distance covered</source>
      <translation>Distancia recorrida</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>Experience</source>
      <translation>Experiencia</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>First par of the day</source>
      <translation>Primer par del día</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>Gauntlet reward</source>
      <translation>Premio del Reto</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>Goals reached</source>
      <translation>Metas cumplidas</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>Milestone</source>
      <translation>Hito</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>Prize</source>
      <translation>Premio</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>Win</source>
      <translation>Victoria</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>You own {owned} dex games!</source>
      <translation>¡Tienes {owned} juegos del dex!</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>Your card was fought</source>
      <translation>Han retado a tu carta</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>Your {name} is a Collector's Edition!</source>
      <translation>¡Tu {name} es una Edición Coleccionista!</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>{genre} set of {owned}: its fighters get +{bonus}% ATK.</source>
      <translation>Serie de {genre} de {owned}: sus luchadores ganan +{bonus}% de ATQ.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>{name} evolves to stage {stage} for {cost} gold!</source>
      <translation>¡{name} evoluciona a la fase {stage} por {cost} de oro!</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>{name} is your active fighter.</source>
      <translation>{name} es tu luchador activo.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>{name} joins your library at level {level}.</source>
      <translation>{name} se une a tu biblioteca con nivel {level}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>{name} reaches level {level}!</source>
      <translation>¡{name} sube al nivel {level}!</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>{name} trains {stat} to rank {rank} for {cost} gold.</source>
      <translation>{name} entrena {stat} al rango {rank} por {cost} de oro.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>{why}: +{gold} gold.</source>
      <translation>{why}: +{gold} de oro.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/facts.py" />
      <source>{why}: +{xp} XP for {name}.</source>
      <translation>{why}: +{xp} XP para {name}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/goals.py" />
      <source>No goal is waiting to be claimed.</source>
      <translation>No hay ninguna meta por cobrar.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/gold.py" />
      <source>That costs {cost} gold, and you have {gold}.</source>
      <translation>Cuesta {cost} de oro, y tienes {gold}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/growth.py" />
      <source>A fighter always carries its basic attack, which has no cooldown.</source>
      <translation>Un luchador siempre lleva su ataque básico, que no tiene recarga.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/growth.py" />
      <source>A fighter carries four different moves.</source>
      <translation>Un luchador lleva cuatro ataques distintos.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/growth.py" />
      <source>Rank {rank} needs level {level}.</source>
      <translation>El rango {rank} exige nivel {level}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/growth.py" />
      <source>Rank {top} is as far as training goes.</source>
      <translation>El entrenamiento acaba en el rango {top}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/growth.py" />
      <source>Stage {stage} is the final form.</source>
      <translation>La fase {stage} es la forma final.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/growth.py" />
      <source>Stage {stage} needs level {level}.</source>
      <translation>La fase {stage} exige nivel {level}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/growth.py" />
      <source>This game's age rating stops it at stage {stage}.</source>
      <translation>Por su clasificación de edad, no pasa de la fase {stage}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/growth.py" />
      <source>{name} has not learnt move {number}: at its stage it knows {known}.</source>
      <translation>{name} no ha aprendido el ataque {number}: en su fase conoce {known}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/library.py" />
      <source>Catch or skip {name} first.</source>
      <translation>Antes captura o suelta a {name}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/library.py" />
      <source>Finish or flee the battle first.</source>
      <translation>Antes termina el combate o huye.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/library.py" />
      <source>The starters are FPS, RPG and Puzzle.</source>
      <translation>Los iniciales son FPS, RPG y Puzle.</translation>
    </message>
    <message>
      <location filename="../../app/poc/collection/library.py" />
      <source>You already have a starter.</source>
      <translation>Ya tienes un juego inicial.</translation>
    </message>
    <message>
      <location filename="../../app/poc/combat/facts.py" />
      <source>A shield soaks up {amount}.</source>
      <translation>Un escudo absorbe {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/combat/facts.py" />
      <source>Critical hit!</source>
      <translation>¡Golpe crítico!</translation>
    </message>
    <message>
      <location filename="../../app/poc/combat/facts.py" />
      <source>It is a Collector's Edition!</source>
      <translation>¡Es una Edición Coleccionista!</translation>
    </message>
    <message>
      <location filename="../../app/poc/combat/facts.py" />
      <source>Resisted.</source>
      <translation>Resistido.</translation>
    </message>
    <message>
      <location filename="../../app/poc/combat/facts.py" />
      <source>Super effective!</source>
      <translation>¡Supereficaz!</translation>
    </message>
    <message>
      <location filename="../../app/poc/combat/facts.py" />
      <source>You beat {foe}.</source>
      <translation>Vences a {foe}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/combat/facts.py" />
      <source>You fled from {foe}.</source>
      <translation>Huyes de {foe}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/combat/facts.py" />
      <source>You lost to {foe}.</source>
      <translation>Pierdes contra {foe}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/combat/facts.py" />
      <source>{name} uses {move} and misses.</source>
      <translation>{name} usa {move} y falla.</translation>
    </message>
    <message>
      <location filename="../../app/poc/combat/facts.py" />
      <source>{name} uses {move}, and a shield soaks up all {amount}.</source>
      <translation>{name} usa {move}, y un escudo absorbe los {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/combat/facts.py" />
      <source>{name} uses {move}, but it is blocked.</source>
      <translation>{name} usa {move}, pero el golpe se bloquea.</translation>
    </message>
    <message>
      <location filename="../../app/poc/combat/facts.py" />
      <source>{name} uses {move}: {damage} damage.</source>
      <translation>{name} usa {move}: {damage} de daño.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/battle.py" />
      <source>Pick a move from 1 to 4, or a fighter on your bench.</source>
      <translation>Elige un ataque del 1 al 4 o un luchador del banquillo.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/battle.py" />
      <source>The other side is sending in a fighter.</source>
      <translation>El otro bando está sacando un luchador.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/battle.py" />
      <source>{move} is cooling down. Turns left: {wait}.</source>
      <translation>{move} se está recargando. Turnos: {wait}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/battle.py" />
      <source>{name} has fainted.</source>
      <translation>{name} ha caído.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/battle.py" />
      <source>{name} has fainted: send in another fighter.</source>
      <translation>{name} ha caído: saca a otro luchador.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/battle.py" />
      <source>{name} is already fighting.</source>
      <translation>{name} ya está luchando.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/battle.py" />
      <source>{name} is trapped, and cannot switch out.</source>
      <translation>{name} está en una trampa y no puede retirarse.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/commands.py" />
      <source>You are not in a League match.</source>
      <translation>No estás en un combate de Liga.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/bomb.py" />
      <source>A bomb is planted on {name}.</source>
      <translation>{name} recibe una bomba.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/bomb.py" />
      <source>Bomb</source>
      <translation>Bomba</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/bomb.py" />
      <source>Bomb {turns}</source>
      <translation>Bomba {turns}</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/bomb.py" />
      <source>Loses {share}% of full HP when the count runs out. Switching out defuses it.</source>
      <translation>Pierde un {share}% de sus PV totales al acabar la cuenta. Retirarse la desactiva.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/poc/league/effects/ailments/bomb.py" />
      <source>{who} gets a bomb that takes {share}% HP if it stays in for {count} turn|{who} gets a bomb that takes {share}% HP if it stays in for {count} turns</source>
      <translation>
        <numerusform>{who} recibe una bomba que quita un {share}% de PV si sigue en juego {count} turno</numerusform>
        <numerusform>{who} recibe una bomba que quita un {share}% de PV si sigue en juego {count} turnos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/burn.py" />
      <source>Burn {turns}</source>
      <translation>Arde {turns}</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/burn.py" />
      <source>Loses {share}% of full HP after each turn that it leads. Turns left: {turns}.</source>
      <translation>Pierde el {share}% de sus PV máximos tras cada turno al frente. Turnos: {turns}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/burn.py" />
      <source>{name} burns for {amount}.</source>
      <translation>{name} arde y pierde {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/burn.py" />
      <source>{name} starts to burn.</source>
      <translation>{name} empieza a arder.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/poc/league/effects/ailments/burn.py" />
      <source>{who} burns for {share}% HP a turn for {count} turn|{who} burns for {share}% HP a turn for {count} turns</source>
      <translation>
        <numerusform>{who} arde por un {share}% de PV por turno durante {count} turno</numerusform>
        <numerusform>{who} arde por un {share}% de PV por turno durante {count} turnos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/daze.py" />
      <source>Dazed</source>
      <translation>Mareo</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/daze.py" />
      <source>Dazed {turns}</source>
      <translation>Mareo {turns}</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/daze.py" />
      <source>Its attacks lose {share}% of their accuracy. Turns left: {turns}.</source>
      <translation>Sus ataques pierden un {share}% de precisión. Turnos restantes: {turns}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/daze.py" />
      <source>{name} is dazed.</source>
      <translation>{name} se marea.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/poc/league/effects/ailments/daze.py" />
      <source>{who} loses {share}% of its accuracy for {count} turn|{who} loses {share}% of its accuracy for {count} turns</source>
      <translation>
        <numerusform>{who} pierde un {share}% de precisión durante {count} turno</numerusform>
        <numerusform>{who} pierde un {share}% de precisión durante {count} turnos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/expose.py" />
      <source>Exposed</source>
      <translation>Vulnerable</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/expose.py" />
      <source>Exposed {turns}</source>
      <translation>Vulnerable {turns}</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/expose.py" />
      <source>Takes {share}% more from hits. Turns left: {turns}.</source>
      <translation>Recibe un {share}% más de los golpes. Turnos restantes: {turns}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/expose.py" />
      <source>{name} is exposed.</source>
      <translation>{name} queda vulnerable.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/poc/league/effects/ailments/expose.py" />
      <source>{who} takes {share}% more for {count} turn|{who} takes {share}% more for {count} turns</source>
      <translation>
        <numerusform>{who} recibe un {share}% más durante {count} turno</numerusform>
        <numerusform>{who} recibe un {share}% más durante {count} turnos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/infect.py" />
      <source>Infected</source>
      <translation>Infección</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/infect.py" />
      <source>Infected {share}%</source>
      <translation>Infección {share}%</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/infect.py" />
      <source>Loses {share}% of full HP after each turn that it leads. It counts as burning.</source>
      <translation>Pierde un {share}% de sus PV totales tras cada turno en juego. Cuenta como arder.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/infect.py" />
      <source>The infection spreads through {name}.</source>
      <translation>La infección se extiende por {name}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/infect.py" />
      <source>{who} catches an infection that costs a further {share}% HP a turn</source>
      <translation>{who} contrae una infección que quita otro {share}% de PV por turno</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/mine.py" />
      <source>A mine waits for {name}.</source>
      <translation>Una mina espera a {name}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/mine.py" />
      <source>Loses {share}% of full HP when it next comes in.</source>
      <translation>Pierde un {share}% de sus PV totales la próxima vez que entre.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/mine.py" />
      <source>Mined</source>
      <translation>Mina</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/mine.py" />
      <source>{who} is mined, to lose {share}% HP on coming in</source>
      <translation>{who} tiene una mina que le quita un {share}% de PV al entrar</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/stun.py" />
      <source>It loses its next move, unless it is switched out first.</source>
      <translation>Pierde su próximo ataque, salvo que se retire antes.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/stun.py" />
      <source>No move</source>
      <translation>Sin ataque</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/stun.py" />
      <source>Stunned</source>
      <translation>Aturdimiento</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/stun.py" />
      <source>{name} is stunned.</source>
      <translation>{name} se aturde.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/stun.py" />
      <source>{name} loses its move.</source>
      <translation>{name} pierde su ataque.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/stun.py" />
      <source>{who} is stunned out of its next move</source>
      <translation>{who} pierde su próximo ataque</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/trap.py" />
      <source>It cannot be switched out. Turns left: {turns}.</source>
      <translation>No puede retirarse. Turnos restantes: {turns}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/trap.py" />
      <source>Trapped</source>
      <translation>Trampa</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/trap.py" />
      <source>Trapped {turns}</source>
      <translation>Trampa {turns}</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/ailments/trap.py" />
      <source>{name} is trapped.</source>
      <translation>{name} cae en una trampa.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/poc/league/effects/ailments/trap.py" />
      <source>{who} cannot switch out for {count} turn|{who} cannot switch out for {count} turns</source>
      <translation>
        <numerusform>{who} no puede retirarse durante {count} turno</numerusform>
        <numerusform>{who} no puede retirarse durante {count} turnos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/attack/amplify.py" />
      <source>it deals {share}% more</source>
      <translation>esta carta inflige un {share}% más</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/attack/charge.py" />
      <source>Charge +{share}%</source>
      <translation>Carga +{share}%</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/attack/charge.py" />
      <source>Charged</source>
      <translation>Carga</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/attack/charge.py" />
      <source>Its next hit deals {share}% more. Charges add up, to {most}%.</source>
      <translation>Su próximo golpe inflige un {share}% más. Las cargas se suman, hasta un {most}%.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/attack/charge.py" />
      <source>{name} is charged: +{share}%.</source>
      <translation>{name} se carga: +{share}%.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/attack/charge.py" />
      <source>{who} charges its next hit by {share}%</source>
      <translation>{who} carga su próximo golpe un {share}%</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/attack/critical.py" />
      <source>it lands a critical hit</source>
      <translation>esta carta asesta un golpe crítico</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/attack/d20.py" />
      <source>it rolls a d20 and deals {share}% more for each pip</source>
      <translation>esta carta tira un d20 e inflige un {share}% más por punto</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/attack/d20.py" />
      <source>{name} rolls {amount}.</source>
      <translation>{name} saca un {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/attack/exploit.py" />
      <source>it finds the weak spot: genre counts for at least {share}%</source>
      <translation>esta carta halla el punto débil: el género cuenta al menos un {share}%</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/base.py" />
      <source>There is no effect called “{kind}”.</source>
      <translation>No hay ningún efecto llamado «{kind}».</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>after a knockout</source>
      <translation>tras caer</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>after an ally has fallen</source>
      <translation>si ha caído un aliado</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>after its foe has moved</source>
      <translation>después de que actúe su rival</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>as the last one standing</source>
      <translation>siendo la última en pie</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>before it has moved</source>
      <translation>antes de que ella actúe</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>before its foe has moved</source>
      <translation>antes de que actúe su rival</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>before turn {n}</source>
      <translation>antes del turno {n}</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>for {n}% HP or more</source>
      <translation>por un {n}% de PV o más</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>from turn {n} on</source>
      <translation>desde el turno {n}</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>hard enough to knock it out</source>
      <translation>con fuerza para noquearla</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>in its first {n} turns in</source>
      <translation>en sus primeros {n} turnos en juego</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>once it has stayed in for {n} turns</source>
      <translation>tras {n} turnos en juego</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>while it has a shield</source>
      <translation>mientras tiene escudo</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>while it is over {n}% HP</source>
      <translation>con más del {n}% de PV</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>while it is under {n}% HP</source>
      <translation>con menos del {n}% de PV</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>while its foe is burning</source>
      <translation>mientras su rival arde</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>while its foe is over {n}% HP</source>
      <translation>y su rival tiene más del {n}% de PV</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>while its foe is under {n}% HP</source>
      <translation>y su rival tiene menos del {n}% de PV</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>with a cooldown move</source>
      <translation>con un ataque con recarga</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>with a critical hit</source>
      <translation>con un golpe crítico</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>with a different move from last time</source>
      <translation>con un ataque distinto del anterior</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>with a genre advantage</source>
      <translation>con ventaja de género</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>with a signature move</source>
      <translation>con un ataque insignia</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>with its basic attack</source>
      <translation>con su ataque básico</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>with its first move since coming in</source>
      <translation>con su primer ataque desde que entró</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>with the same move as last time</source>
      <translation>con el mismo ataque que antes</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/conditions.py" />
      <source>without a genre advantage</source>
      <translation>sin ventaja de género</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/defence/cap.py" />
      <source>it loses at most {share}% HP</source>
      <translation>esta carta pierde como mucho un {share}% de PV</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/defence/endure.py" />
      <source>it hangs on</source>
      <translation>esta carta aguanta</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/defence/guard.py" />
      <source>Blocks {share}% of damage. Turns left: {turns}.</source>
      <translation>Bloquea el {share}% del daño. Turnos: {turns}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/defence/guard.py" />
      <source>Guard {turns}</source>
      <translation>Guardia {turns}</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/defence/guard.py" />
      <source>On guard</source>
      <translation>En guardia</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/defence/guard.py" />
      <source>{name} is on guard.</source>
      <translation>{name} se pone en guardia.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/poc/league/effects/defence/guard.py" />
      <source>{who} blocks {share}% of damage for {count} turn|{who} blocks {share}% of damage for {count} turns</source>
      <translation>
        <numerusform>{who} bloquea un {share}% del daño durante {count} turno</numerusform>
        <numerusform>{who} bloquea un {share}% del daño durante {count} turnos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/defence/recharge.py" />
      <source>it recharges its shield to {share}% HP</source>
      <translation>esta carta recarga su escudo hasta un {share}% de PV</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/defence/reduce.py" />
      <source>it takes no damage</source>
      <translation>esta carta no recibe daño</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/defence/reduce.py" />
      <source>it takes {share}% less</source>
      <translation>esta carta recibe un {share}% menos</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/defence/shield.py" />
      <source>Shield</source>
      <translation>Escudo</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/defence/shield.py" />
      <source>Shield {amount}</source>
      <translation>Escudo {amount}</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/defence/shield.py" />
      <source>Soaks up the next {amount} damage from hits. Shields add up, to {most}% of full HP.</source>
      <translation>Absorbe los próximos {amount} de daño de golpes. Los escudos se suman, hasta un {most}% de los PV totales.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/defence/shield.py" />
      <source>{name} has a shield of {amount}.</source>
      <translation>{name} tiene un escudo de {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/defence/shield.py" />
      <source>{who} gains a shield of {share}% HP</source>
      <translation>{who} gana un escudo de un {share}% de PV</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/defence/shrink.py" />
      <source>it shrinks back, losing its raised stats to take {share}% less</source>
      <translation>esta carta encoge y pierde sus mejoras para recibir un {share}% menos</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/defence/throw_back.py" />
      <source>it catches the hit and throws {share}% of it back</source>
      <translation>esta carta atrapa el golpe y devuelve un {share}%</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/harm/chip.py" />
      <source>{name} loses {amount} HP.</source>
      <translation>{name} pierde {amount} PV.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/harm/chip.py" />
      <source>{who} loses {share}% HP</source>
      <translation>{who} pierde un {share}% de PV</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/harm/convert.py" />
      <source>its foe attacks itself, at {share}% of its basic attack</source>
      <translation>su rival se ataca a sí mismo, con un {share}% de su ataque básico</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/harm/detonate.py" />
      <source>its foe's burn flares up, for {share}% of what it had left</source>
      <translation>su rival sufre de golpe un {share}% de lo que le quedaba por arder</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/harm/echo.py" />
      <source>it strikes again for {share}% of the damage</source>
      <translation>esta carta golpea otra vez por un {share}% del daño</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/harm/finish.py" />
      <source>it finishes its foe off</source>
      <translation>esta carta remata a su rival</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/harm/free_shot.py" />
      <source>it takes a free shot, at {share}% of its basic attack</source>
      <translation>esta carta dispara gratis, con un {share}% de su ataque básico</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/harm/haunt.py" />
      <source>its foe suffers {share}% of the HP that this fighter is missing</source>
      <translation>su rival sufre un {share}% de los PV que le faltan a esta carta</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/harm/overheat.py" />
      <source>it overheats for {share}% HP</source>
      <translation>esta carta se recalienta por un {share}% de PV</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/harm/overheat.py" />
      <source>{name} overheats for {amount}.</source>
      <translation>{name} se recalienta y pierde {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/harm/reflect.py" />
      <source>it sends back {share}% of the damage</source>
      <translation>esta carta devuelve un {share}% del daño</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/harm/team_up.py" />
      <source>each benched ally joins in with {share}% of its basic attack</source>
      <translation>cada aliado del banquillo se suma con un {share}% de su ataque básico</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/healing/cleanse.py" />
      <source>Cured</source>
      <translation>Cura</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/healing/cleanse.py" />
      <source>it sheds its ailments</source>
      <translation>esta carta se libra de sus males</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/healing/cleanse.py" />
      <source>{name} sheds its ailments.</source>
      <translation>{name} se libra de sus males.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/healing/drain.py" />
      <source>it heals {share}% of the damage</source>
      <translation>esta carta recupera un {share}% del daño</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/healing/drain.py" />
      <source>{name} drains {amount} HP.</source>
      <translation>{name} drena {amount} PV.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/healing/heal.py" />
      <source>{name} recovers {amount} HP.</source>
      <translation>{name} recupera {amount} PV.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/healing/heal.py" />
      <source>{who} heals {share}% HP</source>
      <translation>{who} recupera un {share}% de PV</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/healing/patch_up.py" />
      <source>it heals {share}% of the HP that it is missing</source>
      <translation>esta carta recupera un {share}% de los PV que le faltan</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/healing/rally.py" />
      <source>it wins back {share}% of the damage taken since its last attack</source>
      <translation>esta carta recobra un {share}% del daño recibido desde su último ataque</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/healing/regen.py" />
      <source>Heals {share}% of full HP after each turn. Turns left: {turns}.</source>
      <translation>Recupera un {share}% de sus PV totales tras cada turno. Turnos restantes: {turns}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/healing/regen.py" />
      <source>Regen</source>
      <translation>Regeneración</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/healing/regen.py" />
      <source>Regen {turns}</source>
      <translation>Regen. {turns}</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/healing/regen.py" />
      <source>{name} starts to recover.</source>
      <translation>{name} empieza a recuperarse.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/poc/league/effects/healing/regen.py" />
      <source>{who} heals {share}% HP a turn for {count} turn|{who} heals {share}% HP a turn for {count} turns</source>
      <translation>
        <numerusform>{who} recupera un {share}% de PV por turno durante {count} turno</numerusform>
        <numerusform>{who} recupera un {share}% de PV por turno durante {count} turnos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/healing/revive.py" />
      <source>it gets back up with {share}% HP</source>
      <translation>esta carta se levanta con un {share}% de PV</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/healing/revive.py" />
      <source>{name} gets back up!</source>
      <translation>¡{name} se levanta!</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/healing/siphon.py" />
      <source>it pulls in {share}% of its foe's HP</source>
      <translation>esta carta atrae un {share}% de los PV de su rival</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/healing/swap_hp.py" />
      <source>it trades HP bars with a healthier foe, by up to {share}%</source>
      <translation>esta carta intercambia su barra de PV con un rival más sano, hasta un {share}%</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/healing/time_loop.py" />
      <source>it loops back to {share}% HP with every move ready</source>
      <translation>esta carta vuelve al {share}% de PV con todos sus ataques listos</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/healing/undo.py" />
      <source>it undoes {share}% of that hit</source>
      <translation>esta carta deshace un {share}% de ese golpe</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>2nd</source>
      <translation>2</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>3rd</source>
      <translation>3</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>4th</source>
      <translation>4</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>5th</source>
      <translation>5</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>Big hits</source>
      <translation>Golpes fuertes</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>Building up</source>
      <translation>Progresión</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>Burning</source>
      <translation>Ardiendo</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>Counters</source>
      <translation>Réplicas</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>Healing</source>
      <translation>Curación</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>Last stand</source>
      <translation>Último aliento</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>Meddling</source>
      <translation>Estorbos</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>Shields</source>
      <translation>Escudos</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>Speed</source>
      <translation>Velocidad</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>Switching</source>
      <translation>Relevos</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>after a turn</source>
      <translation>tras un turno</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>after each turn</source>
      <translation>tras cada turno</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>after each turn on the bench</source>
      <translation>tras cada turno en el banquillo</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>after every {nth} turn</source>
      <translation>cada {nth} turnos</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>after every {nth} turn on the bench</source>
      <translation>cada {nth} turnos en el banquillo</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>every {nth} time that it attacks</source>
      <translation>cada {nth} veces que ataca</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>every {nth} time that it lands a hit</source>
      <translation>cada {nth} golpes que acierta</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>every {nth} time that its foe attacks</source>
      <translation>cada {nth} veces que su rival ataca</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>every {nth} time that its foe hits it</source>
      <translation>cada {nth} veces que su rival la golpea</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>once a battle|up to {count} times a battle</source>
      <translation>
        <numerusform>una vez por combate</numerusform>
        <numerusform>hasta {count} veces por combate</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>when an ally replaces it</source>
      <translation>cuando un aliado la releva</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>when it attacks</source>
      <translation>al atacar</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>when it comes in</source>
      <translation>al entrar</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>when it is knocked out</source>
      <translation>al caer</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>when it knocks out a foe</source>
      <translation>al noquear a un rival</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>when it lands a hit</source>
      <translation>al acertar un golpe</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>when it meets a new foe</source>
      <translation>al encontrarse con un rival nuevo</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>when it misses</source>
      <translation>al fallar</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>when it switches out</source>
      <translation>al retirarse</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>when it uses a status move</source>
      <translation>al usar un ataque de estado</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>when its foe attacks</source>
      <translation>cuando su rival ataca</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>when its foe hits it</source>
      <translation>cuando su rival la golpea</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/passive.py" />
      <source>{first} and {second}</source>
      <translation>{first} y {second}</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/stats/boost.py" />
      <source>{name} raises its {stat}.</source>
      <translation>{name} sube su {stat}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/stats/boost.py" />
      <source>{stat} up</source>
      <translation>Sube {stat}</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/stats/boost.py" />
      <source>{who} gains {share}% {stat}</source>
      <translation>{who} gana un {share}% de {stat}</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/stats/dispel.py" />
      <source>its foe loses all raised stats</source>
      <translation>su rival pierde sus mejoras</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/stats/invert.py" />
      <source>it turns its lowered stats into raised ones</source>
      <translation>esta carta convierte sus atributos reducidos en mejoras</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/stats/level_up.py" />
      <source>it gains {share}% ATK, DEF and SPD</source>
      <translation>esta carta gana un {share}% de ATQ, DEF y VEL</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/stats/pass_on.py" />
      <source>the newcomer inherits its raised stats</source>
      <translation>el relevo hereda sus mejoras</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/stats/steal.py" />
      <source>it steals its foe's raised stats</source>
      <translation>esta carta roba las mejoras de su rival</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/stats/weaken.py" />
      <source>The {stat} of {name} falls.</source>
      <translation>{name} pierde {stat}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/stats/weaken.py" />
      <source>{stat} down</source>
      <translation>Baja {stat}</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/stats/weaken.py" />
      <source>{who} loses {share}% {stat}</source>
      <translation>{who} pierde un {share}% de {stat}</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/stats/wipe.py" />
      <source>Cleared</source>
      <translation>Barrido</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/stats/wipe.py" />
      <source>it clears away its foe's shields and raised stats</source>
      <translation>esta carta barre los escudos y las mejoras de su rival</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/stats/wipe.py" />
      <source>{name} loses all that it had built up.</source>
      <translation>{name} pierde todo lo acumulado.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/tempo/delay.py" />
      <source>Delayed</source>
      <translation>Retraso</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/tempo/delay.py" />
      <source>The stronger moves of {name} are held back.</source>
      <translation>Los ataques fuertes de {name} se retrasan.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/poc/league/effects/tempo/delay.py" />
      <source>its foe's stronger moves wait {count} turn longer|its foe's stronger moves wait {count} turns longer</source>
      <translation>
        <numerusform>los ataques fuertes de su rival esperan {count} turno más</numerusform>
        <numerusform>los ataques fuertes de su rival esperan {count} turnos más</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/tempo/force_out.py" />
      <source>its foe is blown back to the bench</source>
      <translation>su rival sale despedido a su banquillo</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/tempo/haste.py" />
      <source>Goes first</source>
      <translation>Va primero</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/tempo/haste.py" />
      <source>Its next move goes before any other.</source>
      <translation>Su próximo ataque va antes que cualquier otro.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/tempo/haste.py" />
      <source>{name} will go first.</source>
      <translation>{name} irá primero.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/tempo/haste.py" />
      <source>{who} goes first with its next move</source>
      <translation>{who} va primero con su próximo ataque</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/tempo/no_cooldown.py" />
      <source>that move needs no cooldown</source>
      <translation>ese ataque no necesita recarga</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/tempo/refresh.py" />
      <source>{who} has every move ready</source>
      <translation>{who} tiene todos sus ataques listos</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/poc/league/effects/tempo/refresh.py" />
      <source>{who} shortens its cooldowns by {count} turn|{who} shortens its cooldowns by {count} turns</source>
      <translation>
        <numerusform>{who} acorta sus recargas {count} turno</numerusform>
        <numerusform>{who} acorta sus recargas {count} turnos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/tempo/retreat.py" />
      <source>it swaps out for the next ally</source>
      <translation>esta carta cede el puesto al siguiente aliado</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/wording.py" />
      <source>each benched ally</source>
      <translation>cada aliado del banquillo</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/wording.py" />
      <source>each benched foe</source>
      <translation>cada rival del banquillo</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/wording.py" />
      <source>it</source>
      <translation>esta carta</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/wording.py" />
      <source>its foe</source>
      <translation>su rival</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/wording.py" />
      <source>its foe's whole team</source>
      <translation>todo el equipo de su rival</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/wording.py" />
      <source>its whole team</source>
      <translation>todo su equipo</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/wording.py" />
      <source>the newcomer</source>
      <translation>el relevo</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/wording.py" />
      <source>{does} for each ally still standing</source>
      <translation>{does} por cada aliado en pie</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/wording.py" />
      <source>{does} for each fallen ally</source>
      <translation>{does} por cada aliado caído</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/wording.py" />
      <source>{does} for each hit in a row before it</source>
      <translation>{does} por cada golpe seguido anterior</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/wording.py" />
      <source>{does} for each of its moves that is ready</source>
      <translation>{does} por cada ataque que tiene listo</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/wording.py" />
      <source>{does} for each of its raised stats</source>
      <translation>{does} por cada atributo mejorado</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/wording.py" />
      <source>{does} for each power-up or glitch held</source>
      <translation>{does} por cada potenciador o fallo que lleve</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/wording.py" />
      <source>{does} for each tenth of its HP that is gone</source>
      <translation>{does} por cada décimo de PV perdido</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/wording.py" />
      <source>{does} for each time that its SPD has risen</source>
      <translation>{does} por cada vez que ha subido su VEL</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/effects/wording.py" />
      <source>{does} for each turn that it has stayed in</source>
      <translation>{does} por cada turno que lleva en juego</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/facts.py" />
      <source>The saved team “{name}” is forgotten.</source>
      <translation>Se olvida el equipo guardado «{name}».</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/facts.py" />
      <source>Your team is saved as “{name}”.</source>
      <translation>Tu equipo se guarda como «{name}».</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/facts.py" />
      <source>Your team is {names}.</source>
      <translation>Tu equipo es {names}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/facts.py" />
      <source>{name} carries {moves}.</source>
      <translation>{name} lleva {moves}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/facts.py" />
      <source>{name} is knocked out!</source>
      <translation>¡{name} cae!</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/facts.py" />
      <source>{name} steps in.</source>
      <translation>Entra {name}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/facts.py" />
      <source>{name} uses {move}.</source>
      <translation>{name} usa {move}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/facts.py" />
      <source>{name}: {passive}!</source>
      <translation>{name}: ¡{passive}!</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/facts.py" />
      <source>{you} against {foe}.</source>
      <translation>{you} contra {foe}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/loadouts.py" />
      <source>A team's name is 1 to {most} characters on one line.</source>
      <translation>El nombre de un equipo tiene de 1 a {most} caracteres en una línea.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/loadouts.py" />
      <source>You can save {most} teams: forget one first.</source>
      <translation>Puedes guardar {most} equipos: olvida uno antes.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/loadouts.py" />
      <source>You have no saved team called “{name}”.</source>
      <translation>No tienes ningún equipo guardado llamado «{name}».</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/ruleset.py" />
      <source>That action belongs to the League's ruleset.</source>
      <translation>Esa acción es del reglamento de la Liga.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/ruleset.py" />
      <source>There is no case called “{id}”.</source>
      <translation>No hay ningún estuche llamado «{id}».</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/ruleset.py" />
      <source>There is no cup called “{id}”.</source>
      <translation>No hay ninguna copa llamada «{id}».</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/team.py" />
      <source>A team is from 1 to {size} different games.</source>
      <translation>Un equipo tiene de 1 a {size} juegos distintos.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/team.py" />
      <source>{name} is rated {rating}, and this cup admits up to {top}.</source>
      <translation>{name} es para edad {rating}, y esta copa admite hasta {top}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/team.py" />
      <source>{name} is unrated, so it enters no cup.</source>
      <translation>{name} no está clasificado, así que no entra en copas.</translation>
    </message>
    <message>
      <location filename="../../app/poc/league/team.py" />
      <source>{name} is unverified, so it enters no cup.</source>
      <translation>{name} no está verificado, así que no entra en copas.</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/engine.py" />
      <source>That belongs to the ruleset “{name}”.</source>
      <translation>Eso pertenece a las reglas «{name}».</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/engine.py" />
      <source>This save has already begun.</source>
      <translation>Esta partida ya ha empezado.</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>12 · Teen</source>
      <translation>12 · Jóvenes</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>16 · Mature</source>
      <translation>16 · Maduro</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>18 · Adults</source>
      <translation>18 · Adultos</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>3 · Everyone</source>
      <translation>3 · Todos</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>7 · Everyone 10+</source>
      <translation>7 · Todos 10+</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>ATK</source>
      <translation>ATQ</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>Common</source>
      <translation>Común</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>DEF</source>
      <translation>DEF</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>Epic</source>
      <translation>Épica</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>FPS</source>
      <translation>FPS</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>HP</source>
      <translation>PV</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>Horror</source>
      <translation>Terror</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>Legendary</source>
      <translation>Legendaria</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>Platformer</source>
      <translation>Plataformas</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>Puzzle</source>
      <translation>Puzle</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>RPG</source>
      <translation>RPG</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>Rare</source>
      <translation>Rara</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>SPD</source>
      <translation>VEL</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>Strategy</source>
      <translation>Estrategia</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>Uncommon</source>
      <translation>Inusual</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/names.py" />
      <source>Unrated</source>
      <translation>Sin clasificar</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/state.py" />
      <source>Pick a starter first.</source>
      <translation>Antes elige un juego inicial.</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/state.py" />
      <source>The active fighter is missing: “gamr repair” rebuilds the library.</source>
      <translation>Falta el luchador activo: «gamr repair» reconstruye la biblioteca.</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/state.py" />
      <source>The save has no player: “gamr repair” rebuilds it from the log.</source>
      <translation>La partida no tiene jugador: «gamr repair» la reconstruye desde el registro.</translation>
    </message>
    <message>
      <location filename="../../app/poc/model/state.py" />
      <source>There is no “{id}” in your library.</source>
      <translation>No hay ningún «{id}» en tu biblioteca.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/challenge/line_up.py" />
      <source>That fighter is not on loan for this challenge.</source>
      <translation>Ese luchador no se presta para este desafío.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/cup/bracket.py" />
      <source>You are not in a cup.</source>
      <translation>No estás en una copa.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/cup/commands.py" />
      <source>Finish or withdraw from the cup that you are in first.</source>
      <translation>Antes termina o abandona la copa en la que estás.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/cup/commands.py" />
      <source>That fighter is not on your team.</source>
      <translation>Ese luchador no está en tu equipo.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/cup/facts.py" />
      <source>You are out of the {cup}.</source>
      <translation>Quedas fuera de la {cup}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/cup/facts.py" />
      <source>You enter the {cup} for {fee} gold.</source>
      <translation>Entras en la {cup} por {fee} de oro.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/cup/facts.py" />
      <source>You win the {cup}!</source>
      <translation>¡Ganas la {cup}!</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/duel/messages.py" />
      <source>That is not a move of a duel in this version of Gamr.</source>
      <translation>Eso no es una jugada de duelo en esta versión de Gamr.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/duel/protocol.py" />
      <source>A duel needs the same version of Gamr on both sides.</source>
      <translation>Un duelo necesita la misma versión de Gamr en ambos lados.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/duel/protocol.py" />
      <source>A duel needs two players with different keys.</source>
      <translation>Un duelo necesita dos jugadores con claves distintas.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/duel/protocol.py" />
      <source>A name is one line of plain text.</source>
      <translation>Un nombre es una línea de texto simple.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/duel/protocol.py" />
      <source>That reveal is not what was committed to.</source>
      <translation>Lo revelado no coincide con lo que se había sellado.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/duel/protocol.py" />
      <source>The duel is not waiting for that move.</source>
      <translation>El duelo no espera esa jugada.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/duel/record.py" />
      <source>That duel was fought by two other players.</source>
      <translation>Ese duelo lo libraron otros dos jugadores.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/duel/record.py" />
      <source>That result does not follow from the rules.</source>
      <translation>Ese resultado no se sigue de las reglas.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/expedition/commands.py" />
      <source>Only a wild game on an expedition can be caught in a case.</source>
      <translation>Solo un juego salvaje de una expedición se captura con estuche.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/expedition/commands.py" />
      <source>You have none of those. Buy some before your next expedition.</source>
      <translation>No tienes ninguno. Compra antes de tu próxima expedición.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/expedition/facts.py" />
      <source>{case} bought for {cost} gold.</source>
      <translation>Compras {case} por {cost} de oro.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/expedition/facts.py" />
      <source>{case}: {name} breaks free and escapes!</source>
      <translation>{case}: ¡{name} se libera y escapa!</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/expedition/facts.py" />
      <source>{case}: {name} breaks free.</source>
      <translation>{case}: {name} se libera.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/expedition/facts.py" />
      <source>{case}: {name} is caught!</source>
      <translation>{case}: ¡capturas a {name}!</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/gauntlet/commands.py" />
      <source>Only today's Gauntlet can be fought, or one begun yesterday.</source>
      <translation>Solo se puede luchar el Reto de hoy, o uno empezado ayer.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/gauntlet/commands.py" />
      <source>The Gauntlet of {day} is already cleared.</source>
      <translation>El Reto del {day} ya está superado.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/gauntlet/facts.py" />
      <source>The Gauntlet of {day} is cleared! Streak: {streak}.</source>
      <translation>¡Reto del {day} superado! Racha: {streak}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/hunt/commands.py" />
      <source>A lure is already out. Hunts left on it: {hunts}.</source>
      <translation>Ya hay un cebo puesto. Cazas que le quedan: {hunts}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/hunt/commands.py" />
      <source>You already own the whole dex.</source>
      <translation>Ya tienes todo el dex.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/hunt/commands.py" />
      <source>{name} has no games of its own to lure.</source>
      <translation>{name} no tiene juegos propios que atraer.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/hunt/commands.py" />
      <source>{name} is switched off.</source>
      <translation>{name} se ha desactivado.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/hunt/facts.py" />
      <source>Collector's lure</source>
      <translation>Cebo del dex</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/hunt/facts.py" />
      <source>Lure for {pack}</source>
      <translation>Cebo para {pack}</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/hunt/facts.py" />
      <source>{genre} lure</source>
      <translation>Cebo de {genre}</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/hunt/facts.py" />
      <source>{lure} set for {hunts} hunts, for {cost} gold.</source>
      <translation>{lure} puesto para {hunts} cazas, por {cost} de oro.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/commands.py" />
      <source>A recruit comes home when the Playthrough ends.</source>
      <translation>Un recluta vuelve contigo cuando termina la Travesía.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/commands.py" />
      <source>Finish or abandon the Playthrough that you are in first.</source>
      <translation>Termina o abandona antes tu Travesía.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/commands.py" />
      <source>Giving up this fight ends the Playthrough.</source>
      <translation>Rendirte en este combate termina la Travesía.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/commands.py" />
      <source>Pick the recruit to keep from your last Playthrough first.</source>
      <translation>Elige antes qué recluta te quedas de tu última Travesía.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/commands.py" />
      <source>That offer has not been made.</source>
      <translation>Esa oferta no se ha hecho.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/commands.py" />
      <source>Win the one before it to open New Game+ {plus}.</source>
      <translation>Gana la anterior para abrir Nueva partida+ {plus}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/commands.py" />
      <source>{name} has not been unlocked.</source>
      <translation>Aún no has desbloqueado {name}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/commands.py" />
      <source>{name} is already unlocked.</source>
      <translation>Ya has desbloqueado {name}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/content.py" />
      <source>The ruleset “{name}” has no Playthrough.</source>
      <translation>El reglamento «{name}» no tiene Travesía.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/content.py" />
      <source>There is nothing called “{id}” to unlock.</source>
      <translation>No hay nada llamado «{id}» que desbloquear.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/facts.py" />
      <source>It pays off!</source>
      <translation>¡Sale bien!</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/facts.py" />
      <source>No luck.</source>
      <translation>Mala suerte.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/facts.py" />
      <source>Stop {number}: {stop}.</source>
      <translation>Parada {number}: {stop}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/poc/modes/playthrough/facts.py" />
      <source>The Playthrough ends after {count} stop, and scores {score:,}.|The Playthrough ends after {count} stops, and scores {score:,}.</source>
      <translation>
        <numerusform>La Travesía termina tras {count} parada, con {score:,} puntos.</numerusform>
        <numerusform>La Travesía termina tras {count} paradas, con {score:,} puntos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/poc/modes/playthrough/facts.py" />
      <source>The party is at level {level}, with {count} coin.|The party is at level {level}, with {count} coins.</source>
      <translation>
        <numerusform>El grupo está a nivel {level}, con {count} moneda.</numerusform>
        <numerusform>El grupo está a nivel {level}, con {count} monedas.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/facts.py" />
      <source>You finish the Playthrough, and score {score:,}!</source>
      <translation>¡Completas la Travesía con {score:,} puntos!</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/facts.py" />
      <source>You unlock {name} for {cost:,} gold.</source>
      <translation>Desbloqueas {name} por {cost:,} de oro.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/facts.py" />
      <source>{names} set out on Playthrough {seed}.</source>
      <translation>{names}: empieza la Travesía {seed}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/facts.py" />
      <source>{name} wins a ribbon.</source>
      <translation>{name} gana una escarapela.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/facts.py" />
      <source>{name} wins the New Game+ {plus} ribbon.</source>
      <translation>{name} gana la escarapela de Nueva partida+ {plus}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/outcomes.py" />
      <source>Catch a glitch: {name}</source>
      <translation>Sufres un fallo: {name}</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/outcomes.py" />
      <source>Everyone loses {share}% HP</source>
      <translation>Todos pierden un {share}% de PV</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/outcomes.py" />
      <source>Everyone standing heals {share}% HP</source>
      <translation>Quienes sigan en pie curan un {share}% de PV</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/outcomes.py" />
      <source>Fight an elite, for an elite's rewards</source>
      <translation>Lucha contra un élite, por sus premios</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/poc/modes/playthrough/outcomes.py" />
      <source>Gain {count} coin|Gain {count} coins</source>
      <translation>
        <numerusform>Ganas {count} moneda</numerusform>
        <numerusform>Ganas {count} monedas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/poc/modes/playthrough/outcomes.py" />
      <source>Gain {count} level|Gain {count} levels</source>
      <translation>
        <numerusform>Ganas {count} nivel</numerusform>
        <numerusform>Ganas {count} niveles</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/outcomes.py" />
      <source>Gain {name}</source>
      <translation>Ganas {name}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/poc/modes/playthrough/outcomes.py" />
      <source>Lose {count} level|Lose {count} levels</source>
      <translation>
        <numerusform>Pierdes {count} nivel</numerusform>
        <numerusform>Pierdes {count} niveles</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/outcomes.py" />
      <source>Lose {name}</source>
      <translation>Pierdes {name}</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/outcomes.py" />
      <source>The fallen get up with {share}% HP</source>
      <translation>Los caídos se levantan con un {share}% de PV</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/outcomes.py" />
      <source>{move}, of {name}, becomes {upgrade}</source>
      <translation>{move}, de {name}, pasa a ser {upgrade}</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/outcomes.py" />
      <source>{name} has left the party.</source>
      <translation>{name} ha dejado el grupo.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/outcomes.py" />
      <source>{name} joins, with {share}% HP</source>
      <translation>Se une {name}, con un {share}% de PV</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/progress.py" />
      <source>You are not in a Playthrough.</source>
      <translation>No estás en una Travesía.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/run.py" />
      <source>Finish the fight first.</source>
      <translation>Termina antes el combate.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/run.py" />
      <source>Make your choice at this stop first.</source>
      <translation>Decide antes en esta parada.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/run.py" />
      <source>No path leads to that stop from here.</source>
      <translation>Ningún camino lleva de aquí a esa parada.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/run.py" />
      <source>Pick the next stop on the map.</source>
      <translation>Elige la siguiente parada en el mapa.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/run.py" />
      <source>That Playthrough is over.</source>
      <translation>Esa Travesía ha terminado.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/run.py" />
      <source>That costs {cost} coins, and you have {coins}.</source>
      <translation>Cuesta {cost} monedas, y tienes {coins}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/run.py" />
      <source>That fight was not finished.</source>
      <translation>Ese combate no terminó.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/run.py" />
      <source>That fighter is not in the party.</source>
      <translation>Ese luchador no está en el grupo.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/run.py" />
      <source>That has been sold.</source>
      <translation>Eso ya está vendido.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/run.py" />
      <source>The party is full: pick who makes room for the recruit.</source>
      <translation>El grupo está lleno: elige quién deja sitio al recluta.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/run.py" />
      <source>There is no fight here.</source>
      <translation>Aquí no hay combate.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/setup.py" />
      <source>A seed is 1 to {most} letters and digits.</source>
      <translation>Una semilla tiene de 1 a {most} letras y cifras.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/setup.py" />
      <source>New Game+ runs from 1 to {most}.</source>
      <translation>Nueva partida+ va de 1 a {most}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/setup.py" />
      <source>That is not the daily Playthrough of {day}.</source>
      <translation>Esa no es la Travesía diaria del {day}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/setup.py" />
      <source>That team costs {cost} points, and the budget is {budget}.</source>
      <translation>Ese equipo cuesta {cost} puntos, y el presupuesto es {budget}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/modes/playthrough/setup.py" />
      <source>“{id}” is not a starting kit.</source>
      <translation>«{id}» no es un kit inicial.</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/cards.py" />
      <source>That imported game's facts are not well formed.</source>
      <translation>Los datos de ese juego importado están mal formados.</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/commands.py" />
      <source>That key is not one of your curators.</source>
      <translation>Esa clave no es de uno de tus avalistas.</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/commands.py" />
      <source>There is no imported game “{id}”.</source>
      <translation>No hay ningún juego importado «{id}».</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/commands.py" />
      <source>There is no pack called “{name}”.</source>
      <translation>No hay ningún paquete llamado «{name}».</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/facts.py" />
      <source>You have caught every game of {name}!</source>
      <translation>¡Has capturado todos los juegos de {name}!</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/facts.py" />
      <source>You have caught {caught} games of {name}!</source>
      <translation>¡Has capturado {caught} juegos de {name}!</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/facts.py" />
      <source>You no longer trust {name}.</source>
      <translation>Ya no confías en {name}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/facts.py" />
      <source>You trust {name}.</source>
      <translation>Confías en {name}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/facts.py" />
      <source>{name} is back in the hunting pool.</source>
      <translation>{name} vuelve al coto de caza.</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/facts.py" />
      <source>{name} is removed. Cards that you caught stay.</source>
      <translation>{name} se ha quitado. Conservas las cartas capturadas.</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/facts.py" />
      <source>{name} is {genre} in the wild from now on.</source>
      <translation>Desde ahora, {name} es de {genre} en estado salvaje.</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/facts.py" />
      <source>{name}: new games {added:,}, updated {updated:,}, attestations {signed}.</source>
      <translation>{name}: juegos nuevos {added:,}, actualizados {updated:,}, avales {signed}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/trust.py" />
      <source>Bots could not finish it: {detail}</source>
      <translation>Los bots no pudieron terminarlo: {detail}</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/trust.py" />
      <source>Bots finished seeded games of it.</source>
      <translation>Los bots terminaron partidas de prueba.</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/trust.py" />
      <source>Does it exist?</source>
      <translation>¿Existe?</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/trust.py" />
      <source>Is it free of others' IP?</source>
      <translation>¿Respeta la propiedad ajena?</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/trust.py" />
      <source>Is it playable?</source>
      <translation>¿Se puede jugar?</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/trust.py" />
      <source>Is its metadata honest?</source>
      <translation>¿Son veraces sus metadatos?</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/trust.py" />
      <source>It claims to be an original and uses no famous name, but only a person can judge.</source>
      <translation>Dice ser original y no usa nombres famosos, pero solo una persona puede juzgarlo.</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/trust.py" />
      <source>It claims to be an original, but uses “{detail}”.</source>
      <translation>Dice ser original, pero usa «{detail}».</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/trust.py" />
      <source>It is a listing, which may fairly name the real game.</source>
      <translation>Es una ficha de catálogo, que puede nombrar al juego real.</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/trust.py" />
      <source>It is not honest: {detail}</source>
      <translation>No es veraz: {detail}</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/trust.py" />
      <source>Its engine is installed here.</source>
      <translation>Su motor está instalado aquí.</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/trust.py" />
      <source>Its engine is not installed here, and no curator that you trust vouches for it.</source>
      <translation>Su motor no está instalado aquí, y no lo avala nadie de tu confianza.</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/trust.py" />
      <source>Its title is in Gamr's table of well-known games.</source>
      <translation>Su título está en la tabla de juegos conocidos de Gamr.</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/trust.py" />
      <source>Those games kept to its player counts and move schema.</source>
      <translation>Esas partidas respetaron su número de jugadores y su esquema de jugadas.</translation>
    </message>
    <message>
      <location filename="../../app/poc/packs/trust.py" />
      <source>{detail} vouches for it.</source>
      <translation>{detail} lo avala.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/arrivals.py" />
      <source>That is no new remix of a card that you forged.</source>
      <translation>Esa no es una remezcla nueva de una carta que hayas forjado.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/arrivals.py" />
      <source>That link has been opened before.</source>
      <translation>Ese enlace ya se ha abierto.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/arrivals.py" />
      <source>That result is already on your score.</source>
      <translation>Ese resultado ya está en tu marcador.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/arrivals.py" />
      <source>That result is not against any card of yours.</source>
      <translation>Ese resultado no es contra ninguna carta tuya.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/facts.py" />
      <source>That was try {number}.</source>
      <translation>Fue el intento {number}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/facts.py" />
      <source>The score: you {won}, {name} {lost}.</source>
      <translation>El marcador: tú {won}, {name} {lost}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/facts.py" />
      <source>You forge {name} for {cost} gold.</source>
      <translation>Forjas {name} por {cost} de oro.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/facts.py" />
      <source>You remix {name}: generation {number}.</source>
      <translation>Remezclas {name}: generación {number}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/facts.py" />
      <source>Your friends will see you as {name}.</source>
      <translation>Tus amigos te verán como {name}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/facts.py" />
      <source>{card} saw off {name} on try {number}.</source>
      <translation>{card} rechazó a {name} en el intento {number}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/facts.py" />
      <source>{name} beat {card} on try {number}.</source>
      <translation>{name} venció a {card} en el intento {number}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/facts.py" />
      <source>{name} challenges you with {card}.</source>
      <translation>{name} te desafía con {card}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/facts.py" />
      <source>{name} fell to a challenger.</source>
      <translation>{name} cayó ante un aspirante.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/facts.py" />
      <source>{name} has remixed your {card}!</source>
      <translation>¡{name} ha remezclado tu {card}!</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/facts.py" />
      <source>{name} is no longer among your rivals.</source>
      <translation>{name} ya no está entre tus rivales.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/facts.py" />
      <source>{name} saw off a challenger.</source>
      <translation>{name} rechazó a un aspirante.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/facts.py" />
      <source>{name} shares a daily of {day}.</source>
      <translation>{name} comparte un diario del {day}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/fighters.py" />
      <source>That fighter claims a set bonus that no set gives.</source>
      <translation>Ese luchador dice tener un bono que ninguna serie da.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/fighters.py" />
      <source>That fighter claims a stage that its level and age rating do not allow.</source>
      <translation>Ese luchador dice tener una fase que su nivel y su clasificación no permiten.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/fighters.py" />
      <source>That fighter claims level {level}, but levels run from 1 to {top}.</source>
      <translation>Ese luchador dice tener nivel {level}, pero los niveles van de 1 a {top}.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/fighters.py" />
      <source>That fighter claims more training than its level allows.</source>
      <translation>Ese luchador dice tener más entrenamiento del que permite su nivel.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/fighters.py" />
      <source>There is no game “{id}” in this version's dex.</source>
      <translation>El juego «{id}» no está en el dex de esta versión.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/names.py" />
      <source>A name has at most {most} characters.</source>
      <translation>Un nombre tiene como mucho {most} caracteres.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/names.py" />
      <source>A name needs at least one character that can be seen.</source>
      <translation>Un nombre necesita al menos un carácter visible.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/names.py" />
      <source>A taunt has at most {most} characters.</source>
      <translation>Una pulla tiene como mucho {most} caracteres.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/originals.py" />
      <source>Only its creator can forge an original.</source>
      <translation>Solo su creador puede forjar un original.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/originals.py" />
      <source>That result is not a new one from a challenger.</source>
      <translation>Ese no es un resultado nuevo de un aspirante.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/originals.py" />
      <source>You already own the card that this description makes.</source>
      <translation>Ya tienes la carta que crea esta descripción.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/rival_news.py" />
      <source>Key …{tail}</source>
      <translation>Clave …{tail}</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/rivals.py" />
      <source>That key is not one of your rivals.</source>
      <translation>Esa clave no es de ninguno de tus rivales.</translation>
    </message>
    <message>
      <location filename="../../app/poc/sharing/rivals.py" />
      <source>You cannot be your own rival.</source>
      <translation>No puedes ser tu propio rival.</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/duels.py" />
      <source>{loser} gave up against {winner} · signed by both</source>
      <translation>{loser} se rindió ante {winner} · firmado por ambos</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/duels.py" />
      <source>{winner} beat {loser} · signed by both</source>
      <translation>{winner} venció a {loser} · firmado por ambos</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/league_moves.py" />
      <source>Cooldown {turns}</source>
      <translation>Recarga {turns}</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/league_moves.py" />
      <source>Hits {chance}</source>
      <translation>Acierta {chance}</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/league_moves.py" />
      <source>It deals {share}% of its usual damage.</source>
      <translation>Inflige el {share}% de su daño habitual.</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/league_moves.py" />
      <source>It lasts until the fighter is switched out.</source>
      <translation>Dura hasta que se cambia de luchador.</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/league_moves.py" />
      <source>It takes {share}% of the usual damage.</source>
      <translation>Recibe el {share}% del daño habitual.</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/league_moves.py" />
      <source>Power {power}</source>
      <translation>Potencia {power}</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/league_moves.py" />
      <source>Sure to hit</source>
      <translation>No falla</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/league_moves.py" />
      <source>used</source>
      <translation>usado</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/league_moves.py" />
      <source>{count} left</source>
      <translation>{count} más</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/playthrough.py" />
      <source>Abandoned</source>
      <translation>Abandonada</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/playthrough.py" />
      <source>Beaten by {name}</source>
      <translation>Derrota ante {name}</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/playthrough.py" />
      <source>Cooldown {now}, down from {was}</source>
      <translation>Recarga {now}, antes {was}</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/playthrough.py" />
      <source>Daily Playthrough {day}</source>
      <translation>Travesía diaria {day}</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/playthrough.py" />
      <source>Every foe has this:</source>
      <translation>Cada enemigo tiene esto:</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/playthrough.py" />
      <source>It lasts for one fight.</source>
      <translation>Dura un combate.</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/playthrough.py" />
      <source>New Game+ {plus}</source>
      <translation>Nueva partida+ {plus}</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/playthrough.py" />
      <source>Or else: {what}</source>
      <translation>Si no: {what}</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/playthrough.py" />
      <source>Playthrough {seed}</source>
      <translation>Travesía {seed}</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/playthrough.py" />
      <source>Power {now}, up from {was}</source>
      <translation>Potencia {now}, antes {was}</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/playthrough.py" />
      <source>The shelves are saved</source>
      <translation>Las estanterías están a salvo</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/playthrough.py" />
      <source>Then it is used up.</source>
      <translation>Después se gasta.</translation>
    </message>
    <message>
      <location filename="../../app/poc/text/playthrough.py" />
      <source>{chance}% chance: {what}</source>
      <translation>{chance}% de las veces: {what}</translation>
    </message>
    <message>
      <location filename="../../app/store/archive.py" />
      <source>That backup is locked with a passphrase.</source>
      <translation>Esa copia está protegida con contraseña.</translation>
    </message>
    <message>
      <location filename="../../app/store/archive.py" />
      <source>That is not a Gamr backup, or it is damaged.</source>
      <translation>Eso no es una copia de Gamr, o está dañada.</translation>
    </message>
    <message>
      <location filename="../../app/store/archive.py" />
      <source>That is too large to be a Gamr backup: the limit is 2 GiB, and one that unpacks to more than 256 MiB may not grow more than 20 times.</source>
      <translation>Es demasiado grande para ser una copia de Gamr: el límite es de 2 GiB, y si al descomprimirse pasa de 256 MiB no puede crecer más de 20 veces.</translation>
    </message>
    <message>
      <location filename="../../app/store/archive.py" />
      <source>That passphrase is wrong, or the backup is damaged.</source>
      <translation>La contraseña es incorrecta, o la copia está dañada.</translation>
    </message>
    <message>
      <location filename="../../app/store/archive.py" />
      <source>The save is over a backup's limit of 2 GiB: copy its folder instead.</source>
      <translation>La partida supera el límite de 2 GiB de una copia: copia su carpeta.</translation>
    </message>
    <message>
      <location filename="../../app/store/database.py" />
      <source>Another program is holding the save {path}: close it.</source>
      <translation>Otro programa está usando la partida {path}: ciérralo.</translation>
    </message>
    <message>
      <location filename="../../app/store/database.py" />
      <source>Gamr cannot write in {folder}, and nothing has changed: check that it is a folder you may write to, with free space, or copy it elsewhere and use --data-dir.</source>
      <translation>Gamr no puede escribir en {folder}, y nada ha cambiado: comprueba que es una carpeta con permiso de escritura y espacio libre, o cópiala a otro lugar y usa --data-dir.</translation>
    </message>
    <message>
      <location filename="../../app/store/database.py" />
      <source>The disk that holds {folder} is full, and nothing has changed: free some space, then try again.</source>
      <translation>El disco de {folder} está lleno, y nada ha cambiado: libera espacio y prueba otra vez.</translation>
    </message>
    <message>
      <location filename="../../app/store/database.py" />
      <source>The save {path} is damaged and has been left untouched: “gamr repair” rebuilds it from its log and the backups folder.</source>
      <translation>La partida {path} está dañada y no se ha tocado: «gamr repair» la reconstruye desde su registro y la carpeta de copias.</translation>
    </message>
    <message>
      <location filename="../../app/store/folder.py" />
      <source>Gamr cannot use {path} as its data folder.</source>
      <translation>Gamr no puede usar {path} como carpeta de datos.</translation>
    </message>
    <message>
      <location filename="../../app/store/open_save.py" />
      <source>The save {path} is from a newer version of Gamr and has been left untouched: update Gamr to open it.</source>
      <translation>La partida {path} es de una versión más nueva de Gamr y no se ha tocado: actualiza Gamr para abrirla.</translation>
    </message>
    <message>
      <location filename="../../app/store/open_save.py" />
      <source>The save {path} is missing: “gamr repair” brings it back from its backups.</source>
      <translation>Falta la partida {path}: «gamr repair» la recupera de sus copias.</translation>
    </message>
    <message>
      <location filename="../../app/store/open_save.py" />
      <source>The save {path} says that it is from a newer version of Gamr and has been left untouched: update Gamr to open it or, if it has met no newer one, run “gamr repair”.</source>
      <translation>La partida {path} dice ser de una versión más reciente de Gamr y no se ha tocado: actualiza Gamr para abrirla o, si nunca ha pasado por una más reciente, ejecuta «gamr repair».</translation>
    </message>
    <message>
      <location filename="../../app/store/replacement.py" />
      <source>The save changed while it was being repaired: try again.</source>
      <translation>La partida cambió mientras se reparaba: prueba otra vez.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/art.py" />
      <source>Codes left</source>
      <translation>Códigos</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/art.py" />
      <source>Right digit, right place</source>
      <translation>Cifra en su sitio</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/art.py" />
      <source>Right digit, wrong place</source>
      <translation>Cifra en otro sitio</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>All</source>
      <translation>Todo</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>Cross out {digit} on dial {n}</source>
      <translation>Tachar el {digit} en la rueda {n}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>Cross out {digit} on every dial</source>
      <translation>Tachar el {digit} en todas las ruedas</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>Dial {n}</source>
      <translation>Rueda {n}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>Dial {n}: {digit}</source>
      <translation>Rueda {n}: {digit}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>Enter</source>
      <translation>Intro</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>Enter {digit}</source>
      <translation>Poner {digit}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>Erase</source>
      <translation>Borrar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>Guesses left: {count}.</source>
      <translation>Intentos restantes: {count}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>Open · {score} points</source>
      <translation>Abierto · {score} puntos</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>Pencil notes (N)</source>
      <translation>Notas a lápiz (N)</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>Select four digits under the lock. Digits may repeat.</source>
      <translation>Elige cuatro cifras bajo el candado. Pueden repetirse.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>Set all four dials first.</source>
      <translation>Antes fija las cuatro ruedas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>Still locked</source>
      <translation>Sigue cerrado</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>The lock holds. The code was {code}.</source>
      <translation>El candado resiste. El código era {code}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>The lock. Type four digits, then press Enter.</source>
      <translation>El candado. Escribe cuatro cifras y pulsa Intro.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>The solver</source>
      <translation>El bot</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>The solver's guesses, with the codes that each left: {guesses}.</source>
      <translation>Los intentos del bot, con los códigos que dejó cada uno: {guesses}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>Try it</source>
      <translation>Probar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>Type four digits from 0 to 5, or turn the dials. Digits may repeat.</source>
      <translation>Escribe cuatro cifras del 0 al 5 o gira las ruedas. Pueden repetirse.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>Worth {score} points</source>
      <translation>Vale {score} puntos</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>Your guesses</source>
      <translation>Tus intentos</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>not set</source>
      <translation>sin fijar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>{code} opens it, on guess {n}.</source>
      <translation>{code} lo abre, en el intento {n}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>{dials} dials, {digits} digits</source>
      <translation>{dials} ruedas, {digits} cifras</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/code_lock/board.py" />
      <source>{digits}: {exact} in the right place, {partial} in the wrong place.</source>
      <translation>{digits}: {exact} en su sitio, {partial} en otro sitio.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/generic.py" />
      <source>Move, as JSON</source>
      <translation>Jugada, en JSON</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/generic.py" />
      <source>Play</source>
      <translation>Jugar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/generic.py" />
      <source>The game as you see it</source>
      <translation>El juego tal como lo ves</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/generic.py" />
      <source>Your move.</source>
      <translation>Te toca.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/board.py" />
      <source>1 chip</source>
      <translation>1 ficha</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/board.py" />
      <source>All in</source>
      <translation>Con todo</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/board.py" />
      <source>Hand {hand} of {hands}.</source>
      <translation>Mano {hand} de {hands}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/board.py" />
      <source>Out of chips</source>
      <translation>Sin fichas</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/board.py" />
      <source>{chips} · Dealer</source>
      <translation>{chips} · Reparte</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/ui/arcade/boards/lucky_hand/board.py" />
      <source>{count} chip|{count} chips</source>
      <translation>
        <numerusform>{count} ficha</numerusform>
        <numerusform>{count} fichas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/pieces.py" />
      <source>D</source>
      <translation>R</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/pieces.py" />
      <source>Reroll die {die}, showing {face}</source>
      <translation>Relanzar el dado {die}, que marca {face}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/scene.py" />
      <source>Best to worst</source>
      <translation>De mejor a peor</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/scene.py" />
      <source>First round · bets of {size}</source>
      <translation>Primera ronda · apuestas de {size}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/scene.py" />
      <source>Hand {hand}</source>
      <translation>Mano {hand}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/scene.py" />
      <source>How hand {hand} ended</source>
      <translation>Así acabó la mano {hand}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/scene.py" />
      <source>Last hand</source>
      <translation>Última mano</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/scene.py" />
      <source>Last round · bets of {size}</source>
      <translation>Última ronda · apuestas de {size}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/scene.py" />
      <source>No contest</source>
      <translation>Sin rival</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/scene.py" />
      <source>Pot {chips}</source>
      <translation>Bote {chips}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/scene.py" />
      <source>Showdown</source>
      <translation>Dados arriba</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/scene.py" />
      <source>The reroll</source>
      <translation>Relanzar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/scene.py" />
      <source>Who showed what, and who won, will stay here after each hand.</source>
      <translation>Aquí verás, tras cada mano, qué mostró cada cual y quién ganó.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/scene.py" />
      <source>Your hand</source>
      <translation>Tu mano</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Bet</source>
      <translation>Apostar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Bet {cost}</source>
      <translation>Apostó {cost}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Call</source>
      <translation>Igualar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Called {cost}</source>
      <translation>Igualó {cost}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Check</source>
      <translation>Pasar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Checked</source>
      <translation>Pasó</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Click a die or press 1, 2 or 3 to reroll it, or keep all three.</source>
      <translation>Elige un dado o pulsa 1, 2 o 3 para relanzarlo, o plántate.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Did not have to show</source>
      <translation>No tuvo que mostrar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Fold</source>
      <translation>Retirarse</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Folded</source>
      <translation>Se retiró</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>High dice</source>
      <translation>Dados altos</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>High dice, total {total}</source>
      <translation>Dados altos, total {total}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Keep all three</source>
      <translation>Plantarse</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Kept all three</source>
      <translation>Se plantó</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Main pot</source>
      <translation>Bote principal</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Pair</source>
      <translation>Pareja</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Pair of {face}s and a {other}</source>
      <translation>Pareja de {face} y un {other}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Pot</source>
      <translation>Bote</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Raise</source>
      <translation>Subir</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Raised, paying {cost}</source>
      <translation>Subió, pagando {cost}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Rerolled die {die}</source>
      <translation>Relanzó el dado {die}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Select a die to reroll it, or keep all three.</source>
      <translation>Elige un dado para volver a tirarlo, o quédate con los tres.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Side pot</source>
      <translation>Bote lateral</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Straight</source>
      <translation>Escalera</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Straight to {face}</source>
      <translation>Escalera al {face}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>The game is over. Your chips: {chips}.</source>
      <translation>El juego ha terminado. Tus fichas: {chips}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Triple</source>
      <translation>Trío</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Triple {face}s</source>
      <translation>Trío de {face}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Your turn: check or bet. The pot is {pot}.</source>
      <translation>Te toca: pasa o apuesta. El bote es de {pot}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>Your turn: {cost} to call. The pot is {pot}.</source>
      <translation>Te toca: {cost} para igualar. El bote es de {pot}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>{action} · all in {cost}</source>
      <translation>{action} · todo: {cost}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>{action} · {cost}</source>
      <translation>{action} · {cost}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>{name} is thinking.</source>
      <translation>{name} está pensando.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>{name} took back {chips}, uncalled</source>
      <translation>{name}: {chips} sin igualar, de vuelta</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>{pot} split: {shares}</source>
      <translation>{pot} repartido: {shares}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/lucky_hand/wording.py" />
      <source>{pot}: {name} won {chips}</source>
      <translation>{name}: {pot} de {chips}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>Accept</source>
      <translation>Aceptar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>Clear</source>
      <translation>Vaciar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>Counter</source>
      <translation>Replicar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>Offer</source>
      <translation>Ofrecer</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>One less of {good}</source>
      <translation>Uno menos de {good}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>One more of {good}</source>
      <translation>Uno más de {good}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>Pass</source>
      <translation>Pasar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>Pass and close</source>
      <translation>Pasar y cerrar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>Pick some goods first.</source>
      <translation>Antes elige algún producto.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>Prices secret</source>
      <translation>Precios secretos</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>That stall has no more.</source>
      <translation>A ese puesto no le queda más.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>The market has closed.</source>
      <translation>El mercado ha cerrado.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>The market has closed. Your stall is worth {worth}.</source>
      <translation>El mercado ha cerrado. Tu puesto vale {worth}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>The stalls. Up and Down pick a good, Left gets, Right gives.</source>
      <translation>Los puestos. Arriba y Abajo eligen producto, Izquierda pide, Derecha da.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>They have no offer open.</source>
      <translation>No tiene oferta abierta.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>Worth {worth} ({gain})</source>
      <translation>Vale {worth} ({gain})</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>Your stall</source>
      <translation>Tu puesto</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>Your turn. All are alike to you, so find what they prize and sell it dear.</source>
      <translation>Te toca. Todo te vale lo mismo: averigua qué valora y véndeselo caro.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>Your turn. Give what is cheap to you for what is dear.</source>
      <translation>Te toca. Da lo que te vale poco por lo que te vale mucho.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>par {par}</source>
      <translation>par {par}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>{count} in stock, priced at {price}.</source>
      <translation>Hay {count}, con precio {price}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>{name} is thinking…</source>
      <translation>{name} está pensando…</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>{name} offers: {trade}.</source>
      <translation>{name} ofrece: {trade}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>{name} passed. If you pass too, the market closes.</source>
      <translation>{name} pasó. Si tú también pasas, el mercado cierra.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/board.py" />
      <source>{name}'s stall</source>
      <translation>Puesto de {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/shelf.py" />
      <source>Apples</source>
      <translation>Manzanas</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/shelf.py" />
      <source>Ask for {good}</source>
      <translation>Pedir {good}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/shelf.py" />
      <source>Bread</source>
      <translation>Pan</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/shelf.py" />
      <source>Cloth</source>
      <translation>Tela</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/shelf.py" />
      <source>Give {good}</source>
      <translation>Dar {good}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>1 turn left</source>
      <translation>Queda 1 turno</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>Click goods on either stall, or use the arrows. Tags show what one is worth to you.</source>
      <translation>Elige productos de cada puesto, o usa las flechas. La etiqueta dice cuánto te valen.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>Market closed</source>
      <translation>Mercado cerrado</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>No open offer</source>
      <translation>Sin oferta abierta</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>Select goods on either stall. Tags show what one is worth to you.</source>
      <translation>Elige productos de cualquier puesto. Las etiquetas dicen cuánto vale cada uno para ti.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>The tags on {name}'s stall now show their true prices.</source>
      <translation>Las etiquetas del puesto de {name} ya muestran sus precios reales.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>Traded! No open offer</source>
      <translation>¡Trato hecho! Sin oferta</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>Two passes in a row close the market.</source>
      <translation>Dos pases seguidos cierran el mercado.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>You accept.</source>
      <translation>Aceptas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>You get</source>
      <translation>Recibes</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>You give</source>
      <translation>Das</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>You go home with what you brought.</source>
      <translation>Vuelves a casa con lo que trajiste.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>You offer {give} for {get}.</source>
      <translation>Ofreces {give} por {get}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>You pass.</source>
      <translation>Pasas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>Your day's trading</source>
      <translation>Tus tratos del día</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>Your next offer</source>
      <translation>Tu próxima oferta</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>Your offer stands</source>
      <translation>Tu oferta sigue en pie</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>get</source>
      <translation>pides</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>give</source>
      <translation>das</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>nothing</source>
      <translation>nada</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>you give {give} and get {get}, worth {gain} to you</source>
      <translation>das {give} y recibes {get}, que te vale {gain}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>{count} turn left|{count} turns left</source>
      <translation>
        <numerusform>Queda {count} turno</numerusform>
        <numerusform>Quedan {count} turnos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>{gain} for you</source>
      <translation>{gain} para ti</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>{name} accepts.</source>
      <translation>{name} acepta.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>{name} offers</source>
      <translation>{name} ofrece</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>{name} offers {give} for {get}.</source>
      <translation>{name} ofrece {give} por {get}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/market_day/slips.py" />
      <source>{name} passes.</source>
      <translation>{name} pasa.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>A new room.</source>
      <translation>Una sala nueva.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>A wall. That cost a move.</source>
      <translation>Un muro. Te costó una jugada.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>Arrows, WASD, or click a door.</source>
      <translation>Flechas, WASD o clic en una puerta.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>Click or drag along a line for walls. Click a square for a dot or a cross. Drag your ring, or right-click.</source>
      <translation>Clic o arrastre en una línea: muro. Clic en una casilla: punto o cruz. Arrastra tu aro, o clic derecho.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>Draw by keys</source>
      <translation>Dibujar con teclas</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>Draw by mouse</source>
      <translation>Dibujar con ratón</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>Go {side}</source>
      <translation>Ir al {side}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>Last steps</source>
      <translation>Últimos pasos</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>M takes up the pencil or puts it down. Arrows move it, Shift+arrow draws a wall, Space a dot, and Enter your ring. WASD still walk.</source>
      <translation>M toma o deja el lápiz. Las flechas lo mueven, Mayús+flecha traza un muro, Espacio un punto e Intro tu aro. WASD sigue caminando.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>Mark a room with a dot, then a cross. Your ring is where you think you are.</source>
      <translation>Marca una sala con un punto, y luego con una cruz. Tu aro es donde crees que estás.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>Moves left: {count}</source>
      <translation>Quedan: {count}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>Open: {sides}. Moves left: {count}.</source>
      <translation>Abierto: {sides}. Jugadas restantes: {count}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>Out in {count} moves.</source>
      <translation>Fuera en {count} jugadas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>Out of moves.</source>
      <translation>Sin jugadas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>Pencil</source>
      <translation>Lápiz</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>Push the D-pad towards a door.</source>
      <translation>Pulsa la cruceta hacia una puerta.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>Take up the pencil, and move it with the D-pad. Hold the right trigger as you push to draw a wall.</source>
      <translation>Toma el lápiz y muévelo con la cruceta. Mantén el gatillo derecho al pulsarla para trazar un muro.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>The maze</source>
      <translation>El laberinto</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>The room. Walk with the arrows or W, A, S and D.</source>
      <translation>La sala. Camina con las flechas o con W, A, S y D.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>The shortest way out takes {count} moves.</source>
      <translation>La salida más corta lleva {count} jugadas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>The shortest way takes {count}.</source>
      <translation>El camino más corto lleva {count}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>Walk</source>
      <translation>Caminar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>Wall to the {side}</source>
      <translation>Muro al {side}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>You have been here before.</source>
      <translation>Ya has estado aquí.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>Your map</source>
      <translation>Tu mapa</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>east</source>
      <translation>este</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>north</source>
      <translation>norte</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>south</source>
      <translation>sur</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>west</source>
      <translation>oeste</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/board.py" />
      <source>{width}×{height}</source>
      <translation>{width}×{height}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/reveal.py" />
      <source>Exit</source>
      <translation>Salida</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/reveal.py" />
      <source>Shortest way</source>
      <translation>Ruta más corta</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/reveal.py" />
      <source>Way in</source>
      <translation>Entrada</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/reveal.py" />
      <source>Where you stopped</source>
      <translation>Donde paraste</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/reveal.py" />
      <source>Your route</source>
      <translation>Tu ruta</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/room.py" />
      <source>A new room</source>
      <translation>Una sala nueva</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/room.py" />
      <source>Been here before</source>
      <translation>Ya estuviste aquí</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/room.py" />
      <source>The lamp is out</source>
      <translation>El farol se apagó</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/room.py" />
      <source>The way out</source>
      <translation>La salida</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/sketch.py" />
      <source>Column {column}, row {row}</source>
      <translation>Columna {column}, fila {row}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/sketch.py" />
      <source>Dot</source>
      <translation>Punto</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/sketch.py" />
      <source>Hold to draw walls</source>
      <translation>Mantén para trazar muros</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/sketch.py" />
      <source>Your ring</source>
      <translation>Tu aro</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/sketch.py" />
      <source>cross</source>
      <translation>cruz</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/sketch.py" />
      <source>dot</source>
      <translation>punto</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/sketch.py" />
      <source>wall east</source>
      <translation>muro al este</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/sketch.py" />
      <source>wall north</source>
      <translation>muro al norte</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/sketch.py" />
      <source>wall south</source>
      <translation>muro al sur</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/sketch.py" />
      <source>wall west</source>
      <translation>muro al oeste</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/maze_runner/sketch.py" />
      <source>your marker</source>
      <translation>tu marca</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/board.py" />
      <source>Bucket of {amount}</source>
      <translation>Cubo de {amount}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/board.py" />
      <source>Draw {amount}</source>
      <translation>Sacar {amount}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/board.py" />
      <source>Pick a bucket</source>
      <translation>Elegir un cubo</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/board.py" />
      <source>Round 1 of about 12. A fair share falls short of par: keep your word, then ask the neighbours for more.</source>
      <translation>Ronda 1 de unas 12. Tu parte justa no llega al par: cumple tu palabra y luego pide más a los vecinos.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/board.py" />
      <source>Round {number}</source>
      <translation>Ronda {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/board.py" />
      <source>Round {number} of about 12. The well holds {level}. How much will you draw?</source>
      <translation>Ronda {number} de unas 12. El pozo tiene {level}. ¿Cuánto sacas?</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/board.py" />
      <source>The others are still choosing.</source>
      <translation>Los demás aún están eligiendo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/board.py" />
      <source>The rains have come. You drew {total} in all.</source>
      <translation>Llegaron las lluvias. Sacaste {total} en total.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/board.py" />
      <source>The well. Pick 0 to 10 with digits or arrows, then Enter.</source>
      <translation>El pozo. Elige de 0 a 10 con cifras o flechas y pulsa Intro.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/board.py" />
      <source>You asked for {amount}. Waiting for the others…</source>
      <translation>Pediste {amount}. Esperando a los demás…</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/board.py" />
      <source>{name} drew {amount}</source>
      <translation>{name}: sacó {amount}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/board.py" />
      <source>{total} water</source>
      <translation>{total} de agua</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/board.py" />
      <source>{total} water · ready</source>
      <translation>{total} de agua · a punto</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/board.py" />
      <source>↑ {amount} each keeps the well from falling</source>
      <translation>↑ con {amount} cada uno, el pozo no baja</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/panels.py" />
      <source>All four are shown at once</source>
      <translation>Los cuatro se ven a la vez</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/panels.py" />
      <source>Drawn in round {number}</source>
      <translation>Sacado en la ronda {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/panels.py" />
      <source>Four empty buckets</source>
      <translation>Cuatro cubos vacíos</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/panels.py" />
      <source>Round</source>
      <translation>Ronda</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/panels.py" />
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/panels.py" />
      <source>Well</source>
      <translation>Pozo</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/panels.py" />
      <source>asked for {amount}</source>
      <translation>pidió {amount}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/panels.py" />
      <source>{before} − {drawn} drawn + {refill} refilled = {after}</source>
      <translation>{before} − {drawn} sacados + {refill} repuestos = {after}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/stances.py" />
      <source>allows no extra</source>
      <translation>no te cede nada</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/stances.py" />
      <source>allows you {amount}</source>
      <translation>te permite {amount}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/stances.py" />
      <source>behaving</source>
      <translation>se comporta</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/stances.py" />
      <source>cross with you</source>
      <translation>a malas contigo</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/stances.py" />
      <source>cross with {name}</source>
      <translation>a malas con {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/stances.py" />
      <source>needs {amount}</source>
      <translation>necesita {amount}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/shared_well/stances.py" />
      <source>promises {amount}</source>
      <translation>promete {amount}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/board.py" />
      <source>Best height {best} of {target}.</source>
      <translation>Mejor altura: {best} de {target}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/board.py" />
      <source>Collapses left: {count}.</source>
      <translation>Derrumbes restantes: {count}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/board.py" />
      <source>From the base up: {blocks}.</source>
      <translation>De abajo arriba: {blocks}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/board.py" />
      <source>Height {height} of {target}.</source>
      <translation>Altura {height} de {target}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/board.py" />
      <source>One way to do it</source>
      <translation>Una solución</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/board.py" />
      <source>Pick a block from the tray first.</source>
      <translation>Antes elige un bloque de la bandeja.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/board.py" />
      <source>Pick with 1 to 8, slide with the arrows, drop with Enter.</source>
      <translation>Elige con 1 a 8, mueve con las flechas, suelta con Intro.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/ui/arcade/boards/tower_builder/board.py" />
      <source>Solved · {count} move|Solved · {count} moves</source>
      <translation>
        <numerusform>Resuelto · {count} jugada</numerusform>
        <numerusform>Resuelto · {count} jugadas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/board.py" />
      <source>The load on {block} tipped over its edge.</source>
      <translation>La carga de {block} volcó por su borde.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/board.py" />
      <source>The tower stands at the target of {target}.</source>
      <translation>La torre alcanza la meta de {target}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/board.py" />
      <source>The whole tower tipped off the base.</source>
      <translation>La torre entera se cayó de la base.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/board.py" />
      <source>Up and Down pick a block, and Left and Right slide it.</source>
      <translation>Arriba y abajo eligen un bloque; izquierda y derecha lo deslizan.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/board.py" />
      <source>{block} was crushed: it bears {strength}, not {load}.</source>
      <translation>{block} se aplastó: aguanta {strength}, no {load}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/board.py" />
      <source>{count} blocks</source>
      <translation>{count} bloques</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/scene.py" />
      <source>Collapses left</source>
      <translation>Derrumbes restantes</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/scene.py" />
      <source>Load / strength</source>
      <translation>Carga / aguante</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/scene.py" />
      <source>Target {height}</source>
      <translation>Meta {height}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/scene.py" />
      <source>{load}/{strength}</source>
      <translation>{load}/{strength}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/stage.py" />
      <source>Building site</source>
      <translation>La obra</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/stage.py" />
      <source>Drop</source>
      <translation>Soltar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/stage.py" />
      <source>Drop {block} at x = {x}</source>
      <translation>Soltar {block} en x = {x}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/stage.py" />
      <source>Height {height}</source>
      <translation>Altura {height}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/stage.py" />
      <source>Pick and slide</source>
      <translation>Elegir y deslizar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/tray.py" />
      <source>Lost</source>
      <translation>Perdido</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/tray.py" />
      <source>Placed</source>
      <translation>Puesto</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/tray.py" />
      <source>Size</source>
      <translation>Tamaño</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/tray.py" />
      <source>Strength</source>
      <translation>Aguante</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/tray.py" />
      <source>Weight</source>
      <translation>Peso</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/boards/tower_builder/tray.py" />
      <source>{block}: width {width}, height {height}, weight {weight}, strength {strength}</source>
      <translation>{block}: ancho {width}, alto {height}, peso {weight}, aguante {strength}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>Abandon</source>
      <translation>Abandonar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>Abandon the house game?</source>
      <translation>¿Abandonar la partida con reglas de la casa?</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>Abandon…</source>
      <translation>Abandonar…</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>Back to the table</source>
      <translation>Volver a la mesa</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>Best gain: {score}</source>
      <translation>Mejor ganancia: {score}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>Best: {score}</source>
      <translation>Récord: {score}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>Bot speed</source>
      <translation>Velocidad de bots</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>Brisk</source>
      <translation>Ágil</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>Host for friends…</source>
      <translation>Invitar a amigos…</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>House rules…</source>
      <translation>Reglas de la casa…</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>How to play</source>
      <translation>Cómo jugar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>It was not scored, so you lose only your place in it.</source>
      <translation>No puntuaba, así que solo pierdes lo que llevabas jugado.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>Join a served table…</source>
      <translation>Unirse a una mesa…</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>Par {par}</source>
      <translation>Par {par}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>Par: gain {par}</source>
      <translation>Par: ganar {par}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>Reach that score to earn this card.</source>
      <translation>Alcanza esa puntuación para ganar esta carta.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>Relaxed</source>
      <translation>Tranquila</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>Resume house game</source>
      <translation>Seguir la amistosa</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>Take a seat</source>
      <translation>Tomar asiento</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>The regulars</source>
      <translation>Los habituales</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>To join a friend's table, paste their invite anywhere in Gamr.</source>
      <translation>Para unirte a la mesa de un amigo, pega su invitación en cualquier parte de Gamr.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/foyer_page.py" />
      <source>Your first par each day gives this card XP, and you {gold} gold.</source>
      <translation>Tu primer par del día da XP a esta carta, y a ti {gold} de oro.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/house_sheet.py" />
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/house_sheet.py" />
      <source>Chips each</source>
      <translation>Fichas por persona</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/house_sheet.py" />
      <source>Hands</source>
      <translation>Manos</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/house_sheet.py" />
      <source>House rules</source>
      <translation>Reglas de la casa</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/house_sheet.py" />
      <source>Seat {number}</source>
      <translation>Asiento {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/house_sheet.py" />
      <source>Start</source>
      <translation>Empezar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/house_sheet.py" />
      <source>This table is for fun: it earns no cards, XP or gold.</source>
      <translation>Aquí se juega por gusto: sin cartas, XP ni oro.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/house_sheet.py" />
      <source>Turns each</source>
      <translation>Turnos por persona</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/house_sheet.py" />
      <source>Water at the start</source>
      <translation>Agua al empezar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/house_sheet.py" />
      <source>You</source>
      <translation>Tú</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/join_server.py" />
      <source>A port is a number from 1 to 65535.</source>
      <translation>Un puerto es un número de 1 a 65535.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/join_server.py" />
      <source>Connecting to {place}…</source>
      <translation>Conectando con {place}…</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/join_server.py" />
      <source>Join</source>
      <translation>Unirse</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/join_server.py" />
      <source>Join a served table</source>
      <translation>Unirse a una mesa en servidor</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/join_server.py" />
      <source>Join table {id}</source>
      <translation>Unirse a la mesa {id}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/join_server.py" />
      <source>Look again</source>
      <translation>Buscar de nuevo</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/join_server.py" />
      <source>Look for tables</source>
      <translation>Buscar mesas</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/join_server.py" />
      <source>Looking for tables…</source>
      <translation>Buscando mesas…</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/join_server.py" />
      <source>No table is open yet.</source>
      <translation>Aún no hay mesas abiertas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/join_server.py" />
      <source>Open a new table</source>
      <translation>Abrir una mesa</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/join_server.py" />
      <source>Port</source>
      <translation>Puerto</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/join_server.py" />
      <source>Served games earn no cards, XP or gold.</source>
      <translation>En servidor no se ganan cartas, XP ni oro.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/join_server.py" />
      <source>Table {id}</source>
      <translation>Mesa {id}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/join_server.py" />
      <source>The newest {most} of {all} open tables.</source>
      <translation>Las {most} más nuevas de {all} mesas abiertas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/join_server.py" />
      <source>These tables have a seat free.</source>
      <translation>Estas mesas tienen sitio.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/join_server.py" />
      <source>To start one, run “gamr serve --port {port}” in a terminal.</source>
      <translation>Para iniciar uno, ejecuta «gamr serve --port {port}» en una terminal.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/join_server.py" />
      <source>{taken} of {seats} seats taken</source>
      <translation>{taken} de {seats} asientos ocupados</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/bests.py" />
      <source>Best score {score}</source>
      <translation>Récord: {score}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/bests.py" />
      <source>Best solve {moves} in {time}</source>
      <translation>Mejor marca: {moves} en {time}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/bests.py" />
      <source>Best time {time}</source>
      <translation>Mejor tiempo: {time}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/folio.py" />
      <source>Endless</source>
      <translation>Sin fin</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/folio.py" />
      <source>Solved {time}</source>
      <translation>Resuelto {time}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/folio.py" />
      <source>assisted</source>
      <translation>con ayuda</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/home.py" />
      <source>As many as you like.</source>
      <translation>Tantos como quieras.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/home.py" />
      <source>New puzzle</source>
      <translation>Nuevo puzle</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/home.py" />
      <source>Not solved</source>
      <translation>Sin resolver</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/home.py" />
      <source>Play today's</source>
      <translation>Jugar el de hoy</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/home.py" />
      <source>Resume</source>
      <translation>Seguir</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/home.py" />
      <source>Resume today's</source>
      <translation>Seguir el de hoy</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/home.py" />
      <source>See result</source>
      <translation>Ver resultado</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/home.py" />
      <source>Solved</source>
      <translation>Resuelto</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/home.py" />
      <source>Streak: {days}</source>
      <translation>Racha: {days}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/home.py" />
      <source>The daily</source>
      <translation>Juego del día</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/home.py" />
      <source>The same puzzle for everyone.</source>
      <translation>El mismo puzle para todos.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>Give up</source>
      <translation>Rendirse</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>Give up?</source>
      <translation>¿Te rindes?</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>It ends unsolved and scores nothing, and you see how it can be done.</source>
      <translation>Acaba sin resolver y sin puntos, y ves cómo se hacía.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>It ends unsolved and scores {score}, and you see how it can be done.</source>
      <translation>Termina sin resolver con {score} puntos, y ves cómo se podía hacer.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>Nothing to redo.</source>
      <translation>Nada que rehacer.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>Nothing to restart. A move that showed you something stays made.</source>
      <translation>Nada que reiniciar. Una jugada que te ha mostrado algo se queda hecha.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>Nothing to undo. A move that showed you something stays made.</source>
      <translation>Nada que deshacer. Una jugada que te reveló algo no se retira.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>Paused</source>
      <translation>En pausa</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>Play another</source>
      <translation>Jugar otro</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>Redo</source>
      <translation>Rehacer</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>Restart</source>
      <translation>Reiniciar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>Restart?</source>
      <translation>¿Reiniciar?</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>Review</source>
      <translation>Repasar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>Rules</source>
      <translation>Reglas</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>Share result</source>
      <translation>Compartir</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>The Dailies</source>
      <translation>Juegos del día</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>The game is paused.</source>
      <translation>El juego está en pausa.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>The game will count as assisted, and earn no par and no best.</source>
      <translation>El juego contará como asistido, y no dará par ni récord.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>Your best yet!</source>
      <translation>¡Tu mejor marca!</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/puzzles/page.py" />
      <source>Your notes are rubbed out. Undo brings them back.</source>
      <translation>Tus notas se han borrado. Deshacer las recupera.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/result_sheet.py" />
      <source>Assisted, so it earns no par and no best.</source>
      <translation>Con ayuda: no cuenta para el par ni como récord.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/result_sheet.py" />
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/result_sheet.py" />
      <source>Foyer</source>
      <translation>Vestíbulo</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/result_sheet.py" />
      <source>Moves made</source>
      <translation>Jugadas</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/result_sheet.py" />
      <source>Score</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/result_sheet.py" />
      <source>Time</source>
      <translation>Tiempo</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/result_sheet.py" />
      <source>Your {score} falls short of the par of {par}.</source>
      <translation>Con {score} no llegas al par de {par}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/result_sheet.py" />
      <source>Your {score} makes the par of {par}.</source>
      <translation>Con {score} alcanzas el par de {par}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/share_card.py" />
      <source>Copied. Paste it anywhere.</source>
      <translation>Copiado. Pégalo donde quieras.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/share_card.py" />
      <source>Copy picture</source>
      <translation>Copiar imagen</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/share_card.py" />
      <source>Copy text</source>
      <translation>Copiar texto</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/share_card.py" />
      <source>Me</source>
      <translation>Yo</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/share_card.py" />
      <source>Save picture…</source>
      <translation>Guardar imagen…</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/shelf_boxes.py" />
      <source>Brainteasers</source>
      <translation>Ingenio</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/shelf_boxes.py" />
      <source>Puzzles</source>
      <translation>Puzles</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/shelf_boxes.py" />
      <source>Table games</source>
      <translation>Juegos de mesa</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/table_page.py" />
      <source>Dropped out</source>
      <translation>Sin conexión</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/table_page.py" />
      <source>House rule: no table talk.</source>
      <translation>Regla de la casa: no se habla.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/table_page.py" />
      <source>House rule: no typing</source>
      <translation>Regla: sin escribir</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/table_page.py" />
      <source>Or type something</source>
      <translation>O escribe algo</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/table_page.py" />
      <source>Play again</source>
      <translation>Jugar otra vez</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/table_page.py" />
      <source>Say something</source>
      <translation>Di algo</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/table_page.py" />
      <source>Say…</source>
      <translation>Decir…</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/table_page.py" />
      <source>Table talk.</source>
      <translation>Charla.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/table_page.py" />
      <source>Table talk. Press T to say something.</source>
      <translation>Charla. Pulsa T para decir algo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/table_page.py" />
      <source>This table has ended.</source>
      <translation>Esta mesa ha terminado.</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/talk_log.py" />
      <source>Table talk</source>
      <translation>Charla</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/talk_log.py" />
      <source>{name}, to {other}</source>
      <translation>{name}, a {other}</translation>
    </message>
    <message>
      <location filename="../../app/ui/arcade/talk_log.py" />
      <source>{typed} (heard as “{meant}”)</source>
      <translation>{typed} (entendido: «{meant}»)</translation>
    </message>
    <message>
      <location filename="../../app/ui/art/face/layout.py" />
      <source>???</source>
      <translation>???</translation>
    </message>
    <message>
      <location filename="../../app/ui/art/face/layout.py" />
      <source>Base {stat}</source>
      <translation>{stat} base</translation>
    </message>
    <message>
      <location filename="../../app/ui/art/face/layout.py" />
      <source>Lv {level}</source>
      <translation>Nv {level}</translation>
    </message>
    <message>
      <location filename="../../app/ui/base/hub.py" />
      <source>Goal reached: {goal}. Claim it on the shelf.</source>
      <translation>Meta cumplida: {goal}. Cóbrala en el estante.</translation>
    </message>
    <message>
      <location filename="../../app/ui/base/hub.py" />
      <source>That cannot be opened</source>
      <translation>Eso no se puede abrir</translation>
    </message>
    <message>
      <location filename="../../app/ui/base/hub.py" />
      <source>That option could not be saved, so it lasts until you quit.</source>
      <translation>Esa opción no se pudo guardar, así que dura hasta que salgas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/arena.py" />
      <source>Blocked</source>
      <translation>Bloqueado</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/arena.py" />
      <source>Miss</source>
      <translation>Fallo</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/entrance.py" />
      <source>Collector's Edition</source>
      <translation>Edición Coleccionista</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/entrance.py" />
      <source>{name} appears!</source>
      <translation>¡Aparece {name}!</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/fighter_plate.py" />
      <source>from {pack}</source>
      <translation>de {pack}</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/fighter_plate.py" />
      <source>{hp} / {full} HP</source>
      <translation>{hp} / {full} PV</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/level_up.py" />
      <source>Level {level}!</source>
      <translation>¡Nivel {level}!</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/mode_view.py" />
      <source>Collector's Edition!</source>
      <translation>¡Edición Coleccionista!</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/mode_view.py" />
      <source>Wild · already owned</source>
      <translation>Salvaje · ya lo tienes</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/mode_view.py" />
      <source>Wild · new to you!</source>
      <translation>Salvaje · ¡nuevo!</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/move_card.py" />
      <source>Finishes {chance}</source>
      <translation>Remata {chance}</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/move_card.py" />
      <source>Quickest</source>
      <translation>Más rápido</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/move_card.py" />
      <source>damage</source>
      <translation>de daño</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/move_card.py" />
      <source>{low} to {high} damage, or up to {crit} on a critical hit. It hits {accuracy}% of the time. The chance that it ends the fight now is {finish}.</source>
      <translation>De {low} a {high} de daño, o hasta {crit} si es crítico. Acierta el {accuracy}% de las veces. La probabilidad de que acabe ya el combate es {finish}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/replay_controls.py" />
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/replay_controls.py" />
      <source>Esc</source>
      <translation>Esc</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/replay_controls.py" />
      <source>Step</source>
      <translation>Avanzar</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/replay_controls.py" />
      <source>Step back</source>
      <translation>Atrás</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/replay_controls.py" />
      <source>This is the end.</source>
      <translation>Este es el final.</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/replay_controls.py" />
      <source>This is the start.</source>
      <translation>Este es el principio.</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/replay_controls.py" />
      <source>Turn {turn} of {all}</source>
      <translation>Turno {turn} de {all}</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/replay_controls.py" />
      <source>Watch</source>
      <translation>Ver</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/rewards.py" />
      <source>+{gold:,} gold</source>
      <translation>+{gold:,} de oro</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/rewards.py" />
      <source>+{xp:,} XP</source>
      <translation>+{xp:,} XP</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/sidebar.py" />
      <source>An uphill fight</source>
      <translation>Cuesta arriba</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/sidebar.py" />
      <source>Battle log</source>
      <translation>Registro del combate</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/sidebar.py" />
      <source>Chance to hold</source>
      <translation>Prob. de resistir</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/sidebar.py" />
      <source>Chance to win</source>
      <translation>Prob. de ganar</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/sidebar.py" />
      <source>Their advantage</source>
      <translation>Ventaja rival</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/sidebar.py" />
      <source>if they play the quickest move on every turn</source>
      <translation>si usa el ataque más rápido en cada turno</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/sidebar.py" />
      <source>if you play the quickest move on every turn</source>
      <translation>si usas el ataque más rápido en cada turno</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/sidebar.py" />
      <source>{foe} beats {you}: they deal half and take double.</source>
      <translation>{foe} vence a {you}: hace la mitad y recibe el doble.</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/sidebar.py" />
      <source>{foe} beats {you}: you deal half and take double.</source>
      <translation>{foe} vence a {you}: haces la mitad y sufres el doble.</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/sidebar.py" />
      <source>{you} against {foe} gives no edge, but they move first.</source>
      <translation>{you} contra {foe} no da ventaja, pero ataca antes.</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/sidebar.py" />
      <source>{you} against {foe} gives no edge, but you move first.</source>
      <translation>{you} contra {foe} no da ventaja, pero mueves primero.</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/sidebar.py" />
      <source>{you} beats {foe}: they deal double and take half.</source>
      <translation>{you} vence a {foe}: hace el doble y recibe la mitad.</translation>
    </message>
    <message>
      <location filename="../../app/ui/battle/sidebar.py" />
      <source>{you} beats {foe}: you deal double and take half.</source>
      <translation>{you} vence a {foe}: haces el doble y sufres la mitad.</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/game_sheet.py" />
      <source>Genre</source>
      <translation>Género</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/game_sheet.py" />
      <source>Not in your library yet. Beat it on a hunt to catch it.</source>
      <translation>Aún no está en tu biblioteca. Véncelo en una caza para capturarlo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/game_sheet.py" />
      <source>Wrong genre? Correct it for the wild. The card that you caught stays as it is.</source>
      <translation>¿Género equivocado? Corrígelo para los encuentros. La carta que capturaste no cambia.</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/game_sheet.py" />
      <source>Wrong genre? Pick the right one.</source>
      <translation>¿Género equivocado? Elige el correcto.</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/importing.py" />
      <source>Games: {games:,} · new: {new:,} · in the dex: {dex}</source>
      <translation>Juegos: {games:,} · nuevos: {new:,} · en el dex: {dex}</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/importing.py" />
      <source>Gamr looked in the usual folders of Steam, Heroic, Lutris and RetroArch. If yours are elsewhere, import that folder, or any list of titles.</source>
      <translation>Gamr ha mirado en las carpetas habituales de Steam, Heroic, Lutris y RetroArch. Si los tuyos están en otro sitio, importa esa carpeta o cualquier lista de títulos.</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/importing.py" />
      <source>Gamr only reads these. It keeps their titles, and no account or path.</source>
      <translation>Gamr solo los lee. Guarda sus títulos, y ninguna cuenta ni ruta.</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/importing.py" />
      <source>Import all</source>
      <translation>Importar todo</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/importing.py" />
      <source>Imported.</source>
      <translation>Importado.</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/importing.py" />
      <source>Imported. One of your games is waiting on your next hunt.</source>
      <translation>Importado. Uno de tus juegos te espera en la próxima caza.</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/importing.py" />
      <source>Importing</source>
      <translation>Importando</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/importing.py" />
      <source>Looking for your games</source>
      <translation>Buscando tus juegos</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/importing.py" />
      <source>No launcher found</source>
      <translation>No se ha encontrado ningún lanzador</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/importing.py" />
      <source>Preview</source>
      <translation>Vista previa</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/importing.py" />
      <source>Preview {name}</source>
      <translation>Vista previa de {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/importing.py" />
      <source>Reading {name}</source>
      <translation>Leyendo {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/importing.py" />
      <source>Your games</source>
      <translation>Tus juegos</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/lure_button.py" />
      <source>Lure for {hunts} hunts · {cost} gold</source>
      <translation>Cebo para {hunts} cazas · {cost} de oro</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>A curator's did:key</source>
      <translation>La did:key de un avalista</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>A folder…</source>
      <translation>Una carpeta…</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>A game is verified when bots have played its engine here, or a key that you trust has signed for it.</source>
      <translation>Un juego se verifica cuando los bots han jugado aquí su motor, o lo ha firmado una clave de tu confianza.</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Add a curator</source>
      <translation>Añade un avalista</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>All files</source>
      <translation>Todos los archivos</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Bring your own game</source>
      <translation>Trae tu propio juego</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Curators</source>
      <translation>Avalistas</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Find my games</source>
      <translation>Buscar mis juegos</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Games: {count:,}</source>
      <translation>Juegos: {count:,}</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Import</source>
      <translation>Importar</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Import a file…</source>
      <translation>Importar archivo…</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Its dex</source>
      <translation>Su dex</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Its games leave the wild. Cards that you caught stay.</source>
      <translation>Sus juegos dejan de aparecer. Conservas las cartas capturadas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Manifests and lists</source>
      <translation>Manifiestos y listas</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>No packs yet</source>
      <translation>Aún no hay paquetes</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Off</source>
      <translation>No</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>On</source>
      <translation>Sí</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Packs</source>
      <translation>Paquetes</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Remove {name}?</source>
      <translation>¿Quitar {name}?</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Remove…</source>
      <translation>Quitar…</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Signed something that you imported</source>
      <translation>Firmó algo que importaste</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Stop trusting</source>
      <translation>Dejar de confiar</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Their key is on their Identity page.</source>
      <translation>Su clave está en su página Identidad.</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Trust</source>
      <translation>Confiar</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Trust this key</source>
      <translation>Confiar en la clave</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>What to call them</source>
      <translation>Cómo llamarlo</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>Your own games roam the wild, in up to a quarter of your hunts.</source>
      <translation>Tus propios juegos andan sueltos, hasta en un cuarto de tus cazas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>caught: {caught:,}</source>
      <translation>capturados: {caught:,}</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>in the dex: {count}</source>
      <translation>en el dex: {count}</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/packs_page.py" />
      <source>“Find my games” looks for Steam, Heroic, Lutris and RetroArch on this computer. Or drop a launcher's file, a spreadsheet or a list of titles on this window: a name is all that each game needs.</source>
      <translation>«Buscar mis juegos» busca Steam, Heroic, Lutris y RetroArch en este equipo. O suelta en esta ventana el archivo de un lanzador, una hoja de cálculo o una lista de títulos: a cada juego le basta un nombre.</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Age rating</source>
      <translation>Edad</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Already here</source>
      <translation>Ya estaba</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Attestations: {signed}.</source>
      <translation>Avales: {signed}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Built in</source>
      <translation>Incluido</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>By chance</source>
      <translation>Al azar</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Cards: {count:,}</source>
      <translation>Cartas: {count:,}</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Corrected</source>
      <translation>Corregido</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Dex</source>
      <translation>Dex</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Genre by chance</source>
      <translation>Género al azar</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Genre known</source>
      <translation>Género conocido</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Genre read</source>
      <translation>Género leído</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Import preview</source>
      <translation>Vista previa</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>In another pack</source>
      <translation>En otro paquete</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Known</source>
      <translation>Conocido</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Merged</source>
      <translation>Unidos</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>New: {new:,} · updated: {updated:,}. They join the hunting pool, not your library. Open a card to correct its genre.</source>
      <translation>Nuevos: {new:,} · actualizados: {updated:,}. Se suman a la caza, no a tu biblioteca. Abre una carta para corregir su género.</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>None</source>
      <translation>Nada</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Notes</source>
      <translation>Notas</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>On your list</source>
      <translation>En tu lista</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Show</source>
      <translation>Mostrar</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Skipped</source>
      <translation>Omitidos</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>The cards as they will be</source>
      <translation>Así quedarán las cartas</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>There are no new cards.</source>
      <translation>No hay cartas nuevas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>There is nothing new to import here.</source>
      <translation>Aquí no hay nada nuevo que importar.</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Updated</source>
      <translation>Actualizado</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Verified</source>
      <translation>Verificado</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Which column has the games' titles?</source>
      <translation>¿Qué columna tiene los títulos?</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>Year</source>
      <translation>Año</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/ui/byog/preview_page.py" />
      <source>You also own {count} famous game from the dex|You also own {count} famous games from the dex</source>
      <translation>
        <numerusform>Además tienes {count} juego famoso del dex</numerusform>
        <numerusform>Además tienes {count} juegos famosos del dex</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/trust_panel.py" />
      <source>No</source>
      <translation>No</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/trust_panel.py" />
      <source>Not known</source>
      <translation>No se sabe</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/trust_panel.py" />
      <source>Unverified: up to Rare, and no cups</source>
      <translation>Sin verificar: hasta Rara, y sin copas</translation>
    </message>
    <message>
      <location filename="../../app/ui/byog/trust_panel.py" />
      <source>Yes</source>
      <translation>Sí</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/battle_page.py" />
      <source>Flee</source>
      <translation>Huir</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/battle_page.py" />
      <source>Play it out</source>
      <translation>Resolver</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/replay_page.py" />
      <source>Replay</source>
      <translation>Repetición</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/result_sheet.py" />
      <source>A Legendary falls</source>
      <translation>Cae un Legendario</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/result_sheet.py" />
      <source>Catch</source>
      <translation>Capturar</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/result_sheet.py" />
      <source>Catch it again for {gold} gold, and to lift yours to level {level}.</source>
      <translation>Captúralo otra vez: ganas {gold} de oro y el tuyo sube al nivel {level}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/result_sheet.py" />
      <source>Catch it again for {gold} gold.</source>
      <translation>Captúralo otra vez y gana {gold} de oro.</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/result_sheet.py" />
      <source>Defeat</source>
      <translation>Derrota</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/result_sheet.py" />
      <source>New to your library! It joins at level {level}.</source>
      <translation>¡Nuevo en tu biblioteca! Llega con nivel {level}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/result_sheet.py" />
      <source>Next time, send</source>
      <translation>La próxima, envía</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/result_sheet.py" />
      <source>None caught yet</source>
      <translation>Aún no tienes ninguno</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/result_sheet.py" />
      <source>Remix</source>
      <translation>Remezclar</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/result_sheet.py" />
      <source>Remix it: the same card joins you at level {level}, crediting its creator.</source>
      <translation>Remézclalo: la misma carta se te une con nivel {level}, citando a su creador.</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/result_sheet.py" />
      <source>Skip</source>
      <translation>Pasar</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/result_sheet.py" />
      <source>Still waiting</source>
      <translation>Sigue esperando</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/result_sheet.py" />
      <source>Victory</source>
      <translation>Victoria</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/result_sheet.py" />
      <source>You beat {name}</source>
      <translation>Vences a {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/result_sheet.py" />
      <source>Your chain of {chain} wins is over.</source>
      <translation>Se acabó tu cadena de {chain} victorias.</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/result_sheet.py" />
      <source>Your fighter is already back on its feet, and you have lost no gold or XP.</source>
      <translation>Tu luchador ya está en pie, y no has perdido oro ni XP.</translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/result_sheet.py" />
      <source>Yours becomes a Collector's Edition.</source>
      <translation>El tuyo pasa a ser Edición Coleccionista.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/ui/classic/result_sheet.py" />
      <source>{count} turn|{count} turns</source>
      <translation>
        <numerusform>{count} turno</numerusform>
        <numerusform>{count} turnos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/ui/classic/result_sheet.py" />
      <source>{name} wins</source>
      <translation>Gana {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/i18n/prompts.py" />
      <source>Press Enter or click to go on</source>
      <translation>Pulsa Intro o haz clic para seguir</translation>
    </message>
    <message>
      <location filename="../../app/ui/i18n/prompts.py" />
      <source>Press {button} to go on</source>
      <translation>Pulsa {button} para seguir</translation>
    </message>
    <message>
      <location filename="../../app/ui/i18n/words.py" />
      <source>1 player</source>
      <translation>1 jugador</translation>
    </message>
    <message>
      <location filename="../../app/ui/i18n/words.py" />
      <source>1 player · Daily</source>
      <translation>1 jugador · Diario</translation>
    </message>
    <message>
      <location filename="../../app/ui/i18n/words.py" />
      <source>Level {level}</source>
      <translation>Nivel {level}</translation>
    </message>
    <message>
      <location filename="../../app/ui/i18n/words.py" />
      <source>The dex is the {count} famous games that live in the wild. Forged, imported and arcade cards are not in it.</source>
      <translation>El dex reúne los {count} juegos famosos que andan sueltos. No incluye cartas forjadas, importadas ni del arcade.</translation>
    </message>
    <message>
      <location filename="../../app/ui/i18n/words.py" />
      <source>Top level</source>
      <translation>Nivel máximo</translation>
    </message>
    <message>
      <location filename="../../app/ui/i18n/words.py" />
      <source>game {number}</source>
      <translation>juego {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/i18n/words.py" />
      <source>line {number}</source>
      <translation>línea {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/i18n/words.py" />
      <source>sheet {number}</source>
      <translation>hoja {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/i18n/words.py" />
      <source>{count} players · Talk</source>
      <translation>{count} jugadores · Charla</translation>
    </message>
    <message>
      <location filename="../../app/ui/i18n/words.py" />
      <source>{xp:,} / {needed:,} XP</source>
      <translation>{xp:,} / {needed:,} XP</translation>
    </message>
    <message>
      <location filename="../../app/ui/input/bindings.py" />
      <source>Back</source>
      <translation>Atrás</translation>
    </message>
    <message>
      <location filename="../../app/ui/input/bindings.py" />
      <source>Board</source>
      <translation>Tablero</translation>
    </message>
    <message>
      <location filename="../../app/ui/input/bindings.py" />
      <source>Buttons</source>
      <translation>Botones</translation>
    </message>
    <message>
      <location filename="../../app/ui/input/bindings.py" />
      <source>Favourite</source>
      <translation>Favorita</translation>
    </message>
    <message>
      <location filename="../../app/ui/input/bindings.py" />
      <source>Move about</source>
      <translation>Moverse</translation>
    </message>
    <message>
      <location filename="../../app/ui/input/bindings.py" />
      <source>Read a fighter</source>
      <translation>Leer un luchador</translation>
    </message>
    <message>
      <location filename="../../app/ui/input/bindings.py" />
      <source>Scroll</source>
      <translation>Desplazar</translation>
    </message>
    <message>
      <location filename="../../app/ui/input/bindings.py" />
      <source>Select</source>
      <translation>Elegir</translation>
    </message>
    <message>
      <location filename="../../app/ui/input/pad_control.py" />
      <source>Typing takes a keyboard. On a Steam Deck, press Steam and X.</source>
      <translation>Para escribir hace falta un teclado. En una Steam Deck, pulsa Steam y X.</translation>
    </message>
    <message>
      <location filename="../../app/ui/kit/pager.py" />
      <source>Newer</source>
      <translation>Más nuevos</translation>
    </message>
    <message>
      <location filename="../../app/ui/kit/pager.py" />
      <source>Older</source>
      <translation>Más antiguos</translation>
    </message>
    <message>
      <location filename="../../app/ui/kit/pager.py" />
      <source>These are the newest.</source>
      <translation>Estos son los más nuevos.</translation>
    </message>
    <message>
      <location filename="../../app/ui/kit/pager.py" />
      <source>These are the oldest.</source>
      <translation>Estos son los más antiguos.</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/battle_page.py" />
      <source>It costs you nothing.</source>
      <translation>No te cuesta nada.</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/comparison.py" />
      <source>In place of {name}</source>
      <translation>En lugar de {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/controls.py" />
      <source>Effective</source>
      <translation>Eficaz</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/controls.py" />
      <source>Knocks out</source>
      <translation>Noquea</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/controls.py" />
      <source>May knock out</source>
      <translation>Puede noquear</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/controls.py" />
      <source>Ready in {turns}</source>
      <translation>Listo en {turns}</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/controls.py" />
      <source>Resisted</source>
      <translation>Resistido</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/controls.py" />
      <source>Signature</source>
      <translation>Especial</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/controls.py" />
      <source>Status</source>
      <translation>Estado</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/controls.py" />
      <source>You may fall first</source>
      <translation>Puedes caer antes</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/controls.py" />
      <source>{low} to {high} damage</source>
      <translation>{low}–{high} de daño</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/duel_button.py" />
      <source>Host a duel</source>
      <translation>Organizar un duelo</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/duel_button.py" />
      <source>Your League team against a friend's, at one level. Both choose in secret.</source>
      <translation>Tu equipo de Liga contra el de un amigo, al mismo nivel. Ambos eligen en secreto.</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Back to the battle</source>
      <translation>Volver al combate</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Build your team</source>
      <translation>Forma tu equipo</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Buy cases</source>
      <translation>Comprar estuches</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Carry on</source>
      <translation>Seguir</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Cases: {count} · buy</source>
      <translation>Estuches: {count} · comprar</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Enter the {cup} for {fee} gold</source>
      <translation>Entrar en la {cup} por {fee} de oro</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Enter · {fee} gold</source>
      <translation>Entrar · {fee} oro</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Expedition</source>
      <translation>Expedición</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Go anyway</source>
      <translation>Ir igualmente</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Level {level} · Rated up to {rating} · Prizes: {gold:,} gold</source>
      <translation>Nivel {level} · Edad hasta {rating} · Premios: {gold:,} de oro</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Rarer games. Weaken one, then catch it in a case.</source>
      <translation>Juegos más raros. Debilita uno y captúralo con un estuche.</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Set out</source>
      <translation>Partir</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Set out again</source>
      <translation>Salir otra vez</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Share team</source>
      <translation>Compartir</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Share your team</source>
      <translation>Comparte tu equipo</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Team battles</source>
      <translation>Combates por equipos</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Teams of three, where every card fights like the game it is.</source>
      <translation>Equipos de tres, donde cada carta lucha como el juego que es.</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>The League</source>
      <translation>La Liga</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Trophies: {count}</source>
      <translation>Trofeos: {count}</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Without one you can win XP and gold, but catch nothing.</source>
      <translation>Sin ellos puedes ganar XP y oro, pero no capturar.</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>You have no cases</source>
      <translation>No tienes estuches</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/home_page.py" />
      <source>Your team would fight below this level.</source>
      <translation>Tu equipo lucharía por debajo de este nivel.</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/inspector.py" />
      <source>Their hardest hit</source>
      <translation>Su golpe más fuerte</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/inspector.py" />
      <source>{move} (in {turns})</source>
      <translation>{move} (en {turns})</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/result_sheet.py" />
      <source>Caught</source>
      <translation>Capturado</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/result_sheet.py" />
      <source>You gave up</source>
      <translation>Te has rendido</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/result_sheet.py" />
      <source>Your team is beaten</source>
      <translation>Tu equipo pierde</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/result_sheet.py" />
      <source>Your team wins!</source>
      <translation>¡Tu equipo gana!</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/saved_teams.py" />
      <source>A name for your present team</source>
      <translation>Un nombre para tu equipo actual</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/saved_teams.py" />
      <source>Forget {name}</source>
      <translation>Olvidar {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/saved_teams.py" />
      <source>None yet.</source>
      <translation>Aún ninguno.</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/saved_teams.py" />
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/saved_teams.py" />
      <source>Saved teams</source>
      <translation>Equipos guardados</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/saved_teams.py" />
      <source>Use</source>
      <translation>Usar</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/saved_teams.py" />
      <source>Use {name}</source>
      <translation>Usar {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/sidebar.py" />
      <source>Any move you pick is lost.</source>
      <translation>Perderás el ataque que elijas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/sidebar.py" />
      <source>Both leads lose {share}% of full HP after this turn.</source>
      <translation>Los dos en juego pierden un {share}% de sus PV totales tras este turno.</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/sidebar.py" />
      <source>Either may go first</source>
      <translation>Cualquiera va primero</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/sidebar.py" />
      <source>Overheating</source>
      <translation>Recalentamiento</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/sidebar.py" />
      <source>Pick from your bench, for free.</source>
      <translation>Elige del banquillo, sin coste.</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/sidebar.py" />
      <source>Press {key} to switch. It takes a turn.</source>
      <translation>Pulsa {key} para cambiar. Gasta un turno.</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/sidebar.py" />
      <source>SPD {yours} against {theirs}</source>
      <translation>VEL {yours} contra {theirs}</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/sidebar.py" />
      <source>Send in a fighter</source>
      <translation>Saca un luchador</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/sidebar.py" />
      <source>Switches come first, then moves marked “Goes first”, then the higher SPD. Point at anything to learn what it does.</source>
      <translation>Primero van los cambios, luego los ataques con «Va primero» y luego la mayor VEL. Señala algo para saber qué hace.</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/sidebar.py" />
      <source>Theirs</source>
      <translation>Suyo</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/sidebar.py" />
      <source>They move first</source>
      <translation>El rival va primero</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/sidebar.py" />
      <source>Turn {number}</source>
      <translation>Turno {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/sidebar.py" />
      <source>You are stunned</source>
      <translation>Sufres aturdimiento</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/sidebar.py" />
      <source>You move first</source>
      <translation>Atacas primero</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/sidebar.py" />
      <source>Yours</source>
      <translation>Tuyo</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/sidebar.py" />
      <source>{name} has the advantage</source>
      <translation>{name} tiene ventaja</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/table_page.py" />
      <source>Both sides choose at once. Move onto any fighter to read it.</source>
      <translation>Los dos bandos eligen a la vez. Ponte sobre un luchador para leerlo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/table_page.py" />
      <source>Both sides choose at once. Point at any fighter, or press I, to read it.</source>
      <translation>Los dos bandos eligen a la vez. Señala a un luchador, o pulsa I, para leerlo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/table_page.py" />
      <source>Details</source>
      <translation>Detalles</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_page.py" />
      <source>A team needs at least one game.</source>
      <translation>Un equipo necesita al menos un juego.</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_page.py" />
      <source>Add a game</source>
      <translation>Añadir juego</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_page.py" />
      <source>Any event</source>
      <translation>Torneo</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_page.py" />
      <source>Any genre</source>
      <translation>Género</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_page.py" />
      <source>Any quirk</source>
      <translation>Rasgo</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_page.py" />
      <source>Barred</source>
      <translation>Vetado</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_page.py" />
      <source>Its card</source>
      <translation>Su carta</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_page.py" />
      <source>No game matches. Try fewer letters, or another filter.</source>
      <translation>Ningún juego coincide. Prueba con menos letras u otro filtro.</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_page.py" />
      <source>On the team</source>
      <translation>En el equipo</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_page.py" />
      <source>Picking for</source>
      <translation>Elegir para</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_page.py" />
      <source>Put in place {number}</source>
      <translation>Poner en el puesto {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_page.py" />
      <source>Quirk family</source>
      <translation>Familia de rasgos</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_page.py" />
      <source>Search names and quirks</source>
      <translation>Buscar nombres y rasgos</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_page.py" />
      <source>Search names and quirks  ( / )</source>
      <translation>Nombre o rasgo  ( / )</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_page.py" />
      <source>Take off the team</source>
      <translation>Quitar del equipo</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_page.py" />
      <source>Team place {number}</source>
      <translation>Puesto {number} del equipo</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_page.py" />
      <source>Your team</source>
      <translation>Tu equipo</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_panel.py" />
      <source>Hit</source>
      <translation>Pega</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_panel.py" />
      <source>No hit</source>
      <translation>No pega</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_panel.py" />
      <source>Open</source>
      <translation>Débil</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_panel.py" />
      <source>Resist</source>
      <translation>Resiste</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_panel.py" />
      <source>Whether some move of your team hits this genre hard, and some member resists it.</source>
      <translation>Si algún ataque de tu equipo pega fuerte a este género, y si algún miembro lo resiste.</translation>
    </message>
    <message>
      <location filename="../../app/ui/league/team_panel.py" />
      <source>Which genres you hit hard, and resist</source>
      <translation>A qué géneros dañas más y cuáles resistes</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/card_picture.py" />
      <source>Drop this picture on Gamr's window, or paste it there, to take the challenge.</source>
      <translation>Suelta o pega esta imagen en la ventana de Gamr para aceptar el desafío.</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/card_picture.py" />
      <source>That picture is too large: the limit is 50 million pixels, and 65,535 on a side.</source>
      <translation>Esa imagen es demasiado grande: el límite es de 50 millones de píxeles, y de 65,535 por lado.</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/gauntlet_comparison.py" />
      <source>A dead heat</source>
      <translation>Empate total</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/gauntlet_comparison.py" />
      <source>Attempts</source>
      <translation>Intentos</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/gauntlet_comparison.py" />
      <source>Can you do better?</source>
      <translation>¿Puedes hacerlo mejor?</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/gauntlet_comparison.py" />
      <source>Daily Gauntlet</source>
      <translation>Reto diario</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/gauntlet_comparison.py" />
      <source>Fight {number}</source>
      <translation>Combate {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/gauntlet_comparison.py" />
      <source>Play it first</source>
      <translation>Jugarlo antes</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/gauntlet_comparison.py" />
      <source>Their run wins</source>
      <translation>Gana su resultado</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/gauntlet_comparison.py" />
      <source>This came as plain text, so it cannot be checked.</source>
      <translation>Llegó como texto simple, así que no se puede comprobar.</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/gauntlet_comparison.py" />
      <source>Turns</source>
      <translation>Turnos</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/gauntlet_comparison.py" />
      <source>Watch anyway</source>
      <translation>Ver igualmente</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/gauntlet_comparison.py" />
      <source>Watch their run</source>
      <translation>Ver su Reto</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/gauntlet_comparison.py" />
      <source>You have not cleared this day. Their replay gives away its fights and rolls.</source>
      <translation>No has superado este día. Su repetición desvela los combates y las tiradas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/gauntlet_comparison.py" />
      <source>Your run wins</source>
      <translation>Gana tu resultado</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/gauntlet_comparison.py" />
      <source>try {attempt}</source>
      <translation>intento {attempt}</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/link_file.py" />
      <source>The file {name} is too large to be a link or a card picture.</source>
      <translation>El archivo {name} es demasiado grande para ser un enlace o la imagen de una carta.</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/link_file.py" />
      <source>The picture {name} has no Gamr QR code that can be read.</source>
      <translation>La imagen {name} no tiene un código QR de Gamr legible.</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/link_file.py" />
      <source>The picture {name} is damaged, or of an unknown kind.</source>
      <translation>La imagen {name} está dañada o es de un tipo desconocido.</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/name_sheet.py" />
      <source>What do your friends call you?</source>
      <translation>¿Cómo te llaman tus amigos?</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/name_sheet.py" />
      <source>Your name</source>
      <translation>Tu nombre</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/name_sheet.py" />
      <source>Your name goes beside this seal on whatever you share. You can change it later.</source>
      <translation>Tu nombre acompaña a este sello en todo lo que compartes. Puedes cambiarlo más tarde.</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>A friend</source>
      <translation>Alguien</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>Borrow a fighter to begin</source>
      <translation>Toma prestado un luchador para empezar</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>Borrow another fighter</source>
      <translation>Elegir otro luchador</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>Borrowed</source>
      <translation>Prestado</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>Can you beat {name}?</source>
      <translation>¿Puedes vencer a {name}?</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>Challenge</source>
      <translation>Desafío</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>Copy reply</source>
      <translation>Copiar respuesta</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>Have Gamr? Drop this file on its window to fight with your own cards.</source>
      <translation>¿Tienes Gamr? Suelta este archivo en su ventana para luchar con tus cartas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>I beat {name}! Paste this into Gamr to watch:</source>
      <translation>¡He vencido a {name}! Pega esto en Gamr para verlo:</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>Open in Gamr</source>
      <translation>Abrir en Gamr</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>Rematch</source>
      <translation>Revancha</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>Reply code</source>
      <translation>Código de respuesta</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>Send this code back, and {name} can watch the battle in Gamr.</source>
      <translation>Envía este código de vuelta y {name} podrá ver el combate en Gamr.</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>Sent by: {who}</source>
      <translation>Enviado por: {who}</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>The code is selected: copy it from there.</source>
      <translation>El código está seleccionado: cópialo desde ahí.</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>This is only a preview. Open the file in a browser to play.</source>
      <translation>Esto es solo una vista previa. Abre el archivo en un navegador para jugar.</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>Try {number}</source>
      <translation>Intento {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>You fight at the same level, and you move first. Harder blows miss more often.</source>
      <translation>El nivel es el mismo y tú atacas primero. Los golpes más fuertes fallan más.</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>Your last reply code</source>
      <translation>Tu último código de respuesta</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>{chance} to win</source>
      <translation>{chance} de victoria</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>{name} beat me. Paste this into Gamr to watch:</source>
      <translation>{name} me ha vencido. Pega esto en Gamr para verlo:</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/contents.py" />
      <source>{name} challenges you</source>
      <translation>{name} te desafía</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/saving.py" />
      <source>Making the page</source>
      <translation>Creando la página</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/saving.py" />
      <source>One file that plays in any browser, for a friend who has no Gamr.</source>
      <translation>Un archivo que se juega en cualquier navegador, para quien no tenga Gamr.</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/page/saving.py" />
      <source>Save page…</source>
      <translation>Guardar página…</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/share_sheet.py" />
      <source>Add a taunt, if you like</source>
      <translation>Añade una pulla, si quieres</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/share_sheet.py" />
      <source>Challenge {name}</source>
      <translation>Desafía a {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/share_sheet.py" />
      <source>Copy link</source>
      <translation>Copiar enlace</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/share_sheet.py" />
      <source>Save as a file…</source>
      <translation>Guardar archivo…</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/share_sheet.py" />
      <source>Saved as {name}.</source>
      <translation>Guardado como {name}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/share_sheet.py" />
      <source>Share {name}</source>
      <translation>Compartir {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/share_sheet.py" />
      <source>Taunt</source>
      <translation>Pulla</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/share_sheet.py" />
      <source>This link is too long for most chats, so send it as a file.</source>
      <translation>Este enlace no cabe en casi ningún chat, así que envíalo como archivo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/links/share_sheet.py" />
      <source>Your friend pastes the link anywhere in Gamr. Nothing goes through a server.</source>
      <translation>Tu amigo pega el enlace en cualquier parte de Gamr. Nada pasa por un servidor.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/addresses.py" />
      <source>{variable} must list this machine's own addresses.</source>
      <translation>{variable} debe enumerar direcciones de este equipo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/door.py" />
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/door.py" />
      <source>You could not join</source>
      <translation>No has podido unirte</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/hosting.py" />
      <source>Choose the network that your friends are on. Gamr will listen there until you leave the table, and answer only those who have your invite.</source>
      <translation>Elige la red en la que están tus amigos. Gamr escuchará ahí hasta que dejes la mesa, y solo responderá a quien tenga tu invitación.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/hosting.py" />
      <source>For friends on the same network.</source>
      <translation>Para amigos en la misma red.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/hosting.py" />
      <source>For friends on this VPN.</source>
      <translation>Para amigos en esta VPN.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/hosting.py" />
      <source>Gamr will listen on this address until you leave the table, and answer only those who have your invite.</source>
      <translation>Gamr escuchará en esta dirección hasta que dejes la mesa, y solo responderá a quien tenga tu invitación.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/hosting.py" />
      <source>Host a table</source>
      <translation>Abre una mesa</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/hosting.py" />
      <source>Host here</source>
      <translation>Abrir aquí</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/hosting.py" />
      <source>Host on {address}</source>
      <translation>Abrir en {address}</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/hosting.py" />
      <source>Laying the table…</source>
      <translation>Poniendo la mesa…</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/hosting.py" />
      <source>Only this computer can reach it.</source>
      <translation>Solo este equipo puede llegar a ella.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/hosting.py" />
      <source>This address may be reachable from the internet.</source>
      <translation>Puede que se llegue a esta dirección desde internet.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/house_rules.py" />
      <source>Anything</source>
      <translation>Libre</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/house_rules.py" />
      <source>No clock</source>
      <translation>Sin reloj</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/house_rules.py" />
      <source>Quick phrases</source>
      <translation>Frases rápidas</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/house_rules.py" />
      <source>Silence</source>
      <translation>Silencio</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/house_rules.py" />
      <source>Turn clock</source>
      <translation>Reloj</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/invite_card.py" />
      <source>On the same network or VPN, drop this picture on Gamr's window to join.</source>
      <translation>Desde la misma red o VPN, suelta esta imagen en la ventana de Gamr para unirte.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/invite_card.py" />
      <source>{name} has a seat for you</source>
      <translation>{name} te guarda un asiento</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/joining.py" />
      <source>Joining leaves the table that you are at.</source>
      <translation>Al unirte dejas la mesa en la que estás.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/joining.py" />
      <source>Live table</source>
      <translation>Mesa en directo</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/joining.py" />
      <source>That address is on a local network or a VPN.</source>
      <translation>Esa dirección es de una red local o una VPN.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/joining.py" />
      <source>That address is on the internet.</source>
      <translation>Esa dirección está en internet.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/joining.py" />
      <source>That address is this computer's.</source>
      <translation>Esa dirección es la de este equipo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/joining.py" />
      <source>The host will see your name and your address. Join only people whom you know.</source>
      <translation>El anfitrión verá tu nombre y tu dirección. Únete solo a gente que conozcas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/joining.py" />
      <source>This will connect to {place}. Join?</source>
      <translation>Esto conectará con {place}. ¿Te unes?</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/joining.py" />
      <source>You are already at that table.</source>
      <translation>Ya estás en esa mesa.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/joining.py" />
      <source>{name} invites you to {game}</source>
      <translation>{name} te invita a {game}</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/news.py" />
      <source>Connected to {place}.</source>
      <translation>Conexión con {place}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/news.py" />
      <source>The connection has dropped. Trying to get back…</source>
      <translation>Se ha cortado la conexión. Intentando volver…</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/news.py" />
      <source>Waiting for {names} to play again.</source>
      <translation>Esperando a {names} para jugar otra vez.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/news.py" />
      <source>You are hosting: Gamr is listening on {place} for anyone with your invite.</source>
      <translation>La mesa es tuya: Gamr escucha en {place} a quien tenga tu invitación.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/news.py" />
      <source>You are hosting: Gamr is listening on {place} for {names}, and anyone with your invite.</source>
      <translation>La mesa es tuya: Gamr escucha en {place} a {names}, y a quien tenga tu invitación.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/news.py" />
      <source>{game} with {names}</source>
      <translation>{game} con {names}</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/news.py" />
      <source>{names} dropped out, and can still rejoin.</source>
      <translation>Sin conexión con {names}. Aún hay tiempo de volver.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/news.py" />
      <source>{names} would like to play again.</source>
      <translation>Se apuntan a otra: {names}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/news.py" />
      <source>{name} has joined.</source>
      <translation>{name} se ha unido.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/news.py" />
      <source>{name} has left.</source>
      <translation>{name} se ha ido.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/news.py" />
      <source>{name} has left. {bot} takes the seat.</source>
      <translation>{name} se ha ido. {bot} ocupa su asiento.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/news.py" />
      <source>{name} is back.</source>
      <translation>{name} ha vuelto.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/parting.py" />
      <source>Leave</source>
      <translation>Salir</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/parting.py" />
      <source>The game ends here.</source>
      <translation>El juego termina aquí.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/parting.py" />
      <source>The others are told, and a bot plays for you.</source>
      <translation>Se avisa a los demás, y un bot juega por ti.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/parting.py" />
      <source>The others are told, and a bot plays for you. Paste the invite to come back.</source>
      <translation>Se avisa a los demás, y un bot juega por ti. Pega la invitación para volver.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/parting.py" />
      <source>The table ends for {names} too, and your invite stops working.</source>
      <translation>La mesa termina también para {names}, y tu invitación deja de valer.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/parting.py" />
      <source>This table has ended</source>
      <translation>Esta mesa ha terminado</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/parting.py" />
      <source>Try to rejoin</source>
      <translation>Intentar volver</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/parting.py" />
      <source>Your invite will stop working.</source>
      <translation>Tu invitación dejará de valer.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/parting.py" />
      <source>Your seat is kept while the table lasts. Paste the invite to come back.</source>
      <translation>Tu asiento se guarda mientras dure la mesa. Pega la invitación para volver.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/parting.py" />
      <source>Your seat will be free for someone else.</source>
      <translation>Tu asiento quedará libre para otra persona.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/room_page.py" />
      <source>A friend, or a bot</source>
      <translation>Un amigo o un bot</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/room_page.py" />
      <source>Change team</source>
      <translation>Cambiar equipo</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/room_page.py" />
      <source>Copy invite</source>
      <translation>Copiar invitación</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/room_page.py" />
      <source>Each turn has {seconds} seconds.</source>
      <translation>Cada turno dura {seconds} segundos.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/room_page.py" />
      <source>Everyone is here.</source>
      <translation>Ya no falta nadie.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/room_page.py" />
      <source>Host</source>
      <translation>Anfitrión</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/room_page.py" />
      <source>On loan: {names}</source>
      <translation>En préstamo: {names}</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/room_page.py" />
      <source>Ready</source>
      <translation>En su sitio</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/room_page.py" />
      <source>Send the invite to friends on your network or VPN.</source>
      <translation>Envía la invitación a amigos de tu red o VPN.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/room_page.py" />
      <source>Start with bots</source>
      <translation>Empezar con bots</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/room_page.py" />
      <source>The table is not answering.</source>
      <translation>La mesa no responde.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/room_page.py" />
      <source>This game needs a person in every seat.</source>
      <translation>Este juego necesita una persona en cada asiento.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/room_page.py" />
      <source>Waiting for a friend</source>
      <translation>Esperando a un amigo</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/room_page.py" />
      <source>Waiting for players at table {id}, on port {port}.</source>
      <translation>Esperando jugadores en la mesa {id}, puerto {port}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/room_page.py" />
      <source>Waiting for {name} to start.</source>
      <translation>Esperando a que {name} empiece.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/room_page.py" />
      <source>Waiting room</source>
      <translation>Sala de espera</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/room_page.py" />
      <source>Whoever has it can take a seat, or get theirs back.</source>
      <translation>Quien la tenga puede sentarse, o recuperar su asiento.</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/room_page.py" />
      <source>Your invite</source>
      <translation>Tu invitación</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/seats.py" />
      <source>Empty</source>
      <translation>Libre</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/visit.py" />
      <source>Close the table</source>
      <translation>Cerrar la mesa</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/visit.py" />
      <source>Close the table?</source>
      <translation>¿Cerrar la mesa?</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/visit.py" />
      <source>Leave the table?</source>
      <translation>¿Dejar la mesa?</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/visit.py" />
      <source>Quit</source>
      <translation>Salir</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/visit.py" />
      <source>Quit Gamr?</source>
      <translation>¿Salir de Gamr?</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/visit.py" />
      <source>Stop waiting</source>
      <translation>No esperar más</translation>
    </message>
    <message>
      <location filename="../../app/ui/live/visit.py" />
      <source>{name} invites you to {game}. Paste this into Gamr:</source>
      <translation>{name} te invita a {game}. Pega esto en Gamr:</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/arrivals.py" />
      <source>Played by: {who} · the replay checks out</source>
      <translation>Jugado por: {who} · la repetición es válida</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/arrivals.py" />
      <source>Signed, and it holds</source>
      <translation>Firmado y válido</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/arrivals.py" />
      <source>tries not told</source>
      <translation>no dice los intentos</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/arrivals.py" />
      <source>tries: {each}</source>
      <translation>intentos: {each}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/arrivals.py" />
      <source>{name} (a new key)</source>
      <translation>{name} (clave nueva)</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/box.py" />
      <source>2 players · By link</source>
      <translation>2 jugadores · Por enlace</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/box.py" />
      <source>Challenges</source>
      <translation>Desafíos</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/box.py" />
      <source>Fight a friend's link</source>
      <translation>Lucha contra un amigo</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/ui/modes/challenge/box.py" />
      <source>{count} card to beat|{count} cards to beat</source>
      <translation>
        <numerusform>{count} carta por vencer</numerusform>
        <numerusform>{count} cartas por vencer</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/fighter_pick.py" />
      <source>Loaner</source>
      <translation>Prestado</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Beat a friend's card for a point. Each try that fails is a point to them.</source>
      <translation>Vence la carta de un amigo y suma un punto. Cada intento fallido es un punto suyo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Challenge someone</source>
      <translation>Desafía a alguien</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Change your name</source>
      <translation>Cambia tu nombre</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Choose a name</source>
      <translation>Elige un nombre</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Drop a card picture, a challenge page or a .gamr file on the window.</source>
      <translation>Suelta en la ventana la imagen de una carta, una página de desafío o un archivo .gamr.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Forget</source>
      <translation>Olvidar</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Forget this rival</source>
      <translation>Olvidar a este rival</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Forget {name}?</source>
      <translation>¿Olvidar a {name}?</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Got a link?</source>
      <translation>¿Tienes un enlace?</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Got a picture?</source>
      <translation>¿Tienes una imagen?</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>It is matched to their level, so a rare card holds out longest.</source>
      <translation>Se iguala a su nivel, así que una carta rara resiste más.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Open a challenge</source>
      <translation>Abrir un desafío</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Open a picture or file…</source>
      <translation>Abrir imagen o archivo…</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Paste a link</source>
      <translation>Pegar un enlace</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Pick a card to share</source>
      <translation>Elegir una carta</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Pick your starter</source>
      <translation>Elige tu inicial</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Pictures and links</source>
      <translation>Imágenes y enlaces</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Play with friends</source>
      <translation>Juega con amigos</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Press Ctrl+V anywhere in Gamr. Words around it do no harm.</source>
      <translation>Pulsa Ctrl+V en cualquier parte de Gamr. No importa si lleva texto alrededor.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Send a challenge</source>
      <translation>Enviar un desafío</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Send your own</source>
      <translation>Envía el tuyo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Send your result</source>
      <translation>Enviar resultado</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>The score, their cards and their replays go. Your remixes stay.</source>
      <translation>Se van el marcador, sus cartas y sus repeticiones. Tus remezclas se quedan.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>When a friend's result comes back, you earn gold and gain a rival.</source>
      <translation>Cuando vuelve el resultado de un amigo, ganas oro y un rival.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/home.py" />
      <source>Which card faces {name}?</source>
      <translation>¿Qué carta se enfrenta a {name}?</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>A League team appears</source>
      <translation>Llega un equipo de Liga</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>A challenger appears</source>
      <translation>Llega un aspirante</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>A first win pays XP and gold.</source>
      <translation>La primera victoria da XP y oro.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>A first win pays gold.</source>
      <translation>La primera victoria da oro.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>Borrowed for this fight</source>
      <translation>Prestado para este combate</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>Change</source>
      <translation>Cambiar</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>Fight</source>
      <translation>Luchar</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>Forged by you</source>
      <translation>Forjada por ti</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>Forged by {name}</source>
      <translation>Forjada por {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>Full strength · {level}</source>
      <translation>A plena fuerza · {level}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>Matched to you</source>
      <translation>A tu nivel</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>Sender</source>
      <translation>Remitente</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>Their strength</source>
      <translation>Fuerza del rival</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>This one is off the score.</source>
      <translation>Este no cuenta para el marcador.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>Try {number}: the winner takes a point.</source>
      <translation>Intento {number}: quien gane se lleva un punto.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>Who faces {name}?</source>
      <translation>¿Quién lucha contra {name}?</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>Win, and you may remix it.</source>
      <translation>Si ganas, puedes remezclarlo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>You are outnumbered, {yours} to {theirs}.</source>
      <translation>Estás en inferioridad: {yours} contra {theirs}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>You have beaten this card before, so it pays nothing.</source>
      <translation>Ya venciste a esta carta, así que no da nada.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>You have had all of today's challenge rewards.</source>
      <translation>Ya cobraste todos los premios de desafío de hoy.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>Your fighter</source>
      <translation>Tu luchador</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>Your fighter, or a loan for a closer fight</source>
      <translation>Tu luchador, o uno prestado para igualar</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>Your own cards pay nothing.</source>
      <translation>Tus propias cartas no dan nada.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/page.py" />
      <source>{name}'s team</source>
      <translation>El equipo de {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_list.py" />
      <source>All square</source>
      <translation>Empate</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_list.py" />
      <source>No score yet</source>
      <translation>Sin puntos aún</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_list.py" />
      <source>They lead</source>
      <translation>Vas perdiendo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_list.py" />
      <source>You lead</source>
      <translation>Vas ganando</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>+{points} to them</source>
      <translation>+{points} para tu rival</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>+{points} to you</source>
      <translation>+{points} para ti</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>Battles</source>
      <translation>Combates</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>Beaten on try {number}</source>
      <translation>Vencida en el intento {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>Compare</source>
      <translation>Comparar</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>Dailies</source>
      <translation>Diarios</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>Day</source>
      <translation>Día</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>Fight again</source>
      <translation>Luchar de nuevo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>League team</source>
      <translation>Equipo de Liga</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>Not fought yet</source>
      <translation>Aún sin combatir</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>Not played</source>
      <translation>Sin jugar</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>Send</source>
      <translation>Enviar</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>Send the result back</source>
      <translation>Enviar el resultado</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>Swap the result links of a daily, and your runs show here side by side.</source>
      <translation>Intercambia los enlaces de resultado de un diario y los verás aquí lado a lado.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>Their cards</source>
      <translation>Sus cartas</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>Their remixes of your cards: {names}</source>
      <translation>Sus remezclas de tus cartas: {names}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>Them</source>
      <translation>Rival</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>Unbeaten after {count} try|Unbeaten after {count} tries</source>
      <translation>
        <numerusform>Invicta tras {count} intento</numerusform>
        <numerusform>Invicta tras {count} intentos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>You lost a live duel</source>
      <translation>Perdiste un duelo en directo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>You won a live duel</source>
      <translation>Ganaste un duelo en directo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>Your {yours} beat {theirs}</source>
      <translation>Tu {yours} venció a {theirs}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>Your {yours} fell to {theirs}</source>
      <translation>Tu {yours} cayó ante {theirs}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>Your {yours} held off {theirs}</source>
      <translation>Tu {yours} resistió a {theirs}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>Your {yours} lost to {theirs}</source>
      <translation>Tu {yours} perdió contra {theirs}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>no points</source>
      <translation>sin puntos</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>their try {number}</source>
      <translation>su intento {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>your try {number}</source>
      <translation>tu intento {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>{tries} tries, {turns} turns</source>
      <translation>{tries} intentos, {turns} turnos</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/rival_panels.py" />
      <source>“{words}”</source>
      <translation>«{words}»</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/view.py" />
      <source>Flee, and lose the point</source>
      <translation>Huir y perder el punto</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/view.py" />
      <source>It counts as a lost try, and your rival takes the point.</source>
      <translation>Cuenta como intento perdido, y tu rival se lleva el punto.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/view.py" />
      <source>Result link</source>
      <translation>Enlace</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/challenge/view.py" />
      <source>See the score</source>
      <translation>Ver el marcador</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/ceremony.py" />
      <source>Champions of the {cup}</source>
      <translation>Campeones de la {cup}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/ceremony.py" />
      <source>{gold:,} gold in prizes</source>
      <translation>{gold:,} de oro en premios</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/page.py" />
      <source>Always hits hardest</source>
      <translation>Siempre pega a lo bruto</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/page.py" />
      <source>Back to the League</source>
      <translation>Volver a la Liga</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/page.py" />
      <source>Champions!</source>
      <translation>¡Campeones!</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/page.py" />
      <source>Enter the {cup} again?</source>
      <translation>¿Entrar otra vez en la {cup}?</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/page.py" />
      <source>Go again…</source>
      <translation>Otra vez…</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/page.py" />
      <source>It costs {fee} gold.</source>
      <translation>Cuesta {fee} de oro.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/page.py" />
      <source>Knocked out</source>
      <translation>Eliminados</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/page.py" />
      <source>Lead with</source>
      <translation>Empezar con</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/page.py" />
      <source>Plays on a whim</source>
      <translation>Juega a su antojo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/page.py" />
      <source>Prizes by round: {gold} gold.</source>
      <translation>Premios por ronda: {gold} de oro.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/page.py" />
      <source>The bracket</source>
      <translation>El cuadro</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/page.py" />
      <source>The trophy is yours.</source>
      <translation>El trofeo es tuyo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/page.py" />
      <source>Thinks ahead, and switches</source>
      <translation>Prevé y hace cambios</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/page.py" />
      <source>Train, cover more genres, and try again.</source>
      <translation>Entrena, cubre más géneros y prueba otra vez.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/page.py" />
      <source>Withdraw</source>
      <translation>Abandonar</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/page.py" />
      <source>Withdraw?</source>
      <translation>¿Abandonar?</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/page.py" />
      <source>Withdraw…</source>
      <translation>Abandonar…</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/page.py" />
      <source>You keep your prizes, but not the entry fee.</source>
      <translation>Conservas tus premios, pero no la inscripción.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/view.py" />
      <source>Cup</source>
      <translation>Copa</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/view.py" />
      <source>Final</source>
      <translation>Final</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/view.py" />
      <source>It puts you out of the cup.</source>
      <translation>Quedarás fuera de la copa.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/view.py" />
      <source>Quarter-final</source>
      <translation>Cuartos</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/cup/view.py" />
      <source>Semi-final</source>
      <translation>Semifinal</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/duelling.py" />
      <source>It counts as giving up: {name} wins the duel.</source>
      <translation>Cuenta como rendirse: {name} gana el duelo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/duelling.py" />
      <source>The duel is called off, and goes on nobody's score.</source>
      <translation>El duelo se anula y no cuenta para nadie.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/duelling.py" />
      <source>Your rival</source>
      <translation>Tu rival</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/page.py" />
      <source>Both have chosen</source>
      <translation>Ambos han elegido</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/page.py" />
      <source>Call it off</source>
      <translation>Anularlo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/page.py" />
      <source>Chosen</source>
      <translation>Elegido</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/page.py" />
      <source>Duel</source>
      <translation>Duelo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/page.py" />
      <source>Everyone at level {level}</source>
      <translation>Todos a nivel {level}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/page.py" />
      <source>Has chosen</source>
      <translation>Ya ha elegido</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/page.py" />
      <source>It goes on nobody's score.</source>
      <translation>No cuenta para nadie.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/page.py" />
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/page.py" />
      <source>The leads are coming in.</source>
      <translation>Están entrando los líderes.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/page.py" />
      <source>This duel cannot go on</source>
      <translation>Este duelo no puede seguir</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/page.py" />
      <source>Waiting for your rival…</source>
      <translation>Esperando a tu rival…</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/page.py" />
      <source>Waiting for {name}…</source>
      <translation>Esperando a {name}…</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/page.py" />
      <source>{name} wins, and it goes on your running score.</source>
      <translation>{name} gana, y cuenta en el marcador.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/sheets.py" />
      <source>Choose your lead</source>
      <translation>Elige a tu líder</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/sheets.py" />
      <source>Duel · everyone at level {level}</source>
      <translation>Duelo · todos a nivel {level}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/sheets.py" />
      <source>Lead</source>
      <translation>Líder</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/sheets.py" />
      <source>Lead with {name}</source>
      <translation>Empezar con {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/sheets.py" />
      <source>Leads</source>
      <translation>Delante</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/sheets.py" />
      <source>You beat {name}!</source>
      <translation>¡Has vencido a {name}!</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/sheets.py" />
      <source>You both signed it, and it is on your running score.</source>
      <translation>Ambos lo han firmado, y ya cuenta en el marcador.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/sheets.py" />
      <source>{name} gave up</source>
      <translation>{name} se ha rendido</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/sheets.py" />
      <source>{name} has not signed it. It still goes on your score, but has no result link.</source>
      <translation>{name} no lo ha firmado. Cuenta en tu marcador, pero no tiene enlace de resultado.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/sheets.py" />
      <source>{name} wins the duel</source>
      <translation>{name} gana el duelo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/standing.py" />
      <source>Has gone</source>
      <translation>Se ha ido</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/standing.py" />
      <source>Has not revealed</source>
      <translation>No ha revelado</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/standing.py" />
      <source>Has not signed</source>
      <translation>No ha firmado</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/standing.py" />
      <source>Has signed the result</source>
      <translation>Ha firmado el resultado</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/standing.py" />
      <source>Is choosing…</source>
      <translation>Está eligiendo…</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/standing.py" />
      <source>Is signing…</source>
      <translation>Está firmando…</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/standing.py" />
      <source>Is taking a long time</source>
      <translation>Está tardando mucho</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/standing.py" />
      <source>Is waiting for you</source>
      <translation>Te está esperando</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/standing.py" />
      <source>Out of reach</source>
      <translation>Sin conexión</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/standing.py" />
      <source>The teams are on their way…</source>
      <translation>Los equipos están en camino…</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/standing.py" />
      <source>They are sending in a fighter.</source>
      <translation>Está sacando a un luchador.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/standing.py" />
      <source>You chose {choice}.</source>
      <translation>Has elegido {choice}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/standing.py" />
      <source>{name} has not shown a legal team. Leaving costs you nothing.</source>
      <translation>{name} no ha mostrado un equipo válido. Irte no te cuesta nada.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/duel/view.py" />
      <source>Share the duel</source>
      <translation>Compartir el duelo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/expedition/view.py" />
      <source>{chance}% to catch it. If that fails, {escape}% that it escapes. Low HP, a burn or a lowered stat helps.</source>
      <translation>{chance}% de capturarlo. Si falla, {escape}% de que escape. Ayudan los PV bajos, una quemadura o un atributo reducido.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/box.py" />
      <source>Cleared today</source>
      <translation>Superado hoy</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/box.py" />
      <source>Daily · Streak: {days}</source>
      <translation>Diario · Racha: {days}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/box.py" />
      <source>Three fights, same for all</source>
      <translation>Tres combates para todos</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/page.py" />
      <source>A clear pays {gold} gold</source>
      <translation>Superarlo da {gold} de oro</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/page.py" />
      <source>Begin fight {number}</source>
      <translation>Iniciar combate {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/page.py" />
      <source>Change the fighter for fight {number}</source>
      <translation>Cambiar el luchador del combate {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/page.py" />
      <source>Cleared!</source>
      <translation>¡Superado!</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/page.py" />
      <source>Copy result</source>
      <translation>Copiar resultado</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/page.py" />
      <source>Everyone meets these three today. Fights and retries are free.</source>
      <translation>Hoy todos luchan contra estos tres. Luchar y reintentar es gratis.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/page.py" />
      <source>Finish yesterday's</source>
      <translation>Acabar el de ayer</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/page.py" />
      <source>Loaner: {name}</source>
      <translation>Prestado: {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/page.py" />
      <source>Next run in {hours} h {minutes:02} min</source>
      <translation>Próximo en {hours} h {minutes:02} min</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/page.py" />
      <source>Retry fight {number}</source>
      <translation>Repetir combate {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/page.py" />
      <source>Run</source>
      <translation>Reto</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/page.py" />
      <source>Share your run</source>
      <translation>Comparte tu Reto</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/page.py" />
      <source>The opponent's level follows your fighter's.</source>
      <translation>El nivel del rival sigue al de tu luchador.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/page.py" />
      <source>Today's</source>
      <translation>El de hoy</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/page.py" />
      <source>Won</source>
      <translation>Ganado</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/page.py" />
      <source>Your own fighters earn XP; loaners do not.</source>
      <translation>Tus luchadores ganan XP; los prestados, no.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/view.py" />
      <source>Back to the Gauntlet</source>
      <translation>Volver al Reto</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/view.py" />
      <source>Gauntlet · fight {number}</source>
      <translation>Reto · combate {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/gauntlet/view.py" />
      <source>Try {attempt}</source>
      <translation>Intento {attempt}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/box.py" />
      <source>1 player · Wins: {wins:,}</source>
      <translation>1 jugador · Victorias: {wins:,}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/box.py" />
      <source>Follow the tracks</source>
      <translation>Sigue las huellas</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/box.py" />
      <source>Hunt</source>
      <translation>Caza</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/dealer.py" />
      <source>Favourite (F)</source>
      <translation>Favorita (F)</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/dealer.py" />
      <source>Favourites</source>
      <translation>Favoritas</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/dealer.py" />
      <source>Level</source>
      <translation>Nivel</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/dealer.py" />
      <source>My order</source>
      <translation>Mi orden</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/dealer.py" />
      <source>No longer a favourite</source>
      <translation>Ya no es favorita</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/dealer.py" />
      <source>Picks</source>
      <translation>Selección</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/dealer.py" />
      <source>Send your best {genre} game</source>
      <translation>Envía tu mejor juego de {genre}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/dealer.py" />
      <source>Sort</source>
      <translation>Ordenar</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/dealer.py" />
      <source>Star a card to make it a favourite.</source>
      <translation>Marca una carta con la estrella para hacerla favorita.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/dealer.py" />
      <source>Star a card, or press F, to make it a favourite.</source>
      <translation>Marca la estrella de una carta, o pulsa F, para hacerla favorita.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/dealer.py" />
      <source>You have caught no {genre} game yet.</source>
      <translation>Aún no has capturado ningún juego de {genre}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/dealer.py" />
      <source>Your best for these tracks, and your favourites</source>
      <translation>Tus mejores cartas para estas huellas, y tus favoritas</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/dealer.py" />
      <source>Your hand is now in your own order.</source>
      <translation>Tu mano sigue ahora tu propio orden.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/hand_marks.py" />
      <source>Against {genre}</source>
      <translation>Contra {genre}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/hand_marks.py" />
      <source>Best</source>
      <translation>Mejor</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/hand_marks.py" />
      <source>New</source>
      <translation>Nuevo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/page.py" />
      <source>A game from {pack} is near!</source>
      <translation>¡Un juego de {pack} anda cerca!</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/page.py" />
      <source>Chain of {chain}: +{gold} gold for a win</source>
      <translation>Cadena de {chain}: +{gold} de oro si ganas</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/page.py" />
      <source>Fresh tracks</source>
      <translation>Huellas frescas</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/page.py" />
      <source>Hunt {number:,}</source>
      <translation>Caza {number:,}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/page.py" />
      <source>Lures</source>
      <translation>Cebos</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/page.py" />
      <source>Send {name}: it suits these tracks better.</source>
      <translation>Envía a {name}: va mejor con estas huellas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/page.py" />
      <source>The next wild game is one of these. Whom will you send?</source>
      <translation>El próximo salvaje es uno de estos. ¿A quién envías?</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/page.py" />
      <source>Train</source>
      <translation>Entrenar</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/page.py" />
      <source>Your lure leaves no doubt. Whom will you send?</source>
      <translation>Tu cebo no deja dudas. ¿A quién envías?</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/page.py" />
      <source>{lure}: {hunts} left</source>
      <translation>{lure}: quedan {hunts}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/tracks.py" />
      <source>or</source>
      <translation>o</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/view.py" />
      <source>Back to the tracks</source>
      <translation>Volver a las huellas</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/hunt/view.py" />
      <source>Flee · ends a chain of {chain}</source>
      <translation>Huir · rompe la cadena de {chain}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/box.py" />
      <source>30 min · Wins: {count}</source>
      <translation>30 min · Victorias: {count}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/box.py" />
      <source>In progress · stop {number}</source>
      <translation>En curso · parada {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/box.py" />
      <source>The Playthrough</source>
      <translation>La Travesía</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/box.py" />
      <source>Three eras, one life</source>
      <translation>Tres eras, una vida</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/compendium.py" />
      <source>A pack adds to every later run. A kit is a way to start one: you bring one kit.</source>
      <translation>Un paquete se suma a todas las travesías siguientes. Un kit es una forma de empezar: llevas solo uno.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/compendium.py" />
      <source>Bosses</source>
      <translation>Jefes</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/compendium.py" />
      <source>Compendium</source>
      <translation>Compendio</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/compendium.py" />
      <source>Events</source>
      <translation>Eventos</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/compendium.py" />
      <source>Found: {found} of {all}. The rest turn up on runs.</source>
      <translation>Encontrados: {found} de {all}. El resto aparece en las travesías.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/compendium.py" />
      <source>Pack</source>
      <translation>Paquete</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/compendium.py" />
      <source>Power-ups</source>
      <translation>Potenciadores</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/compendium.py" />
      <source>Starting kit</source>
      <translation>Kit inicial</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/compendium.py" />
      <source>Unlock {name}</source>
      <translation>Desbloquear {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/compendium.py" />
      <source>Unlocks</source>
      <translation>Desbloqueos</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/compendium.py" />
      <source>{gold:,} gold</source>
      <translation>{gold:,} de oro</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/ending.py" />
      <source>Every game is back on its shelf.</source>
      <translation>Cada juego ha vuelto a su estante.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/ending.py" />
      <source>New Game+ {plus} is open.</source>
      <translation>Se abre Nueva partida+ {plus}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/ending.py" />
      <source>Starring {names}</source>
      <translation>Protagonistas: {names}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/ending.py" />
      <source>Thank you for playing.</source>
      <translation>Gracias por jugar.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/ending.py" />
      <source>There is nothing left to beat. Go outside.</source>
      <translation>No queda nada que vencer. Sal a la calle.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/ending.py" />
      <source>With {names} as themselves</source>
      <translation>Con {names}, en sus propios papeles</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/lobby.py" />
      <source>A friend's seed</source>
      <translation>Semilla de un amigo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/lobby.py" />
      <source>About half an hour</source>
      <translation>Alrededor de media hora</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/lobby.py" />
      <source>Add a game, or leave room for a recruit</source>
      <translation>Añade un juego, o deja sitio a un recluta</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/lobby.py" />
      <source>Compendium and unlocks</source>
      <translation>Compendio y desbloqueos</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/lobby.py" />
      <source>Difficulty</source>
      <translation>Dificultad</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/lobby.py" />
      <source>Everyone starts at level {level}, untrained. An evolved game keeps one evolution in the first era, two in the second and three in the last.</source>
      <translation>Todos empiezan a nivel {level}, sin entrenar. Un juego evolucionado conserva una evolución en la primera era, dos en la segunda y tres en la última.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/lobby.py" />
      <source>Games are vanishing from the shelves. Carry a few of them through three eras: damage carries over, and a wipe ends the run. Your library loses nothing, and you bring home gold, XP and one game that you beat or recruit.</source>
      <translation>Los juegos desaparecen de las estanterías. Lleva a unos pocos a través de tres eras: el daño se arrastra, y si caen todos, se acabó. Tu biblioteca no pierde nada, y vuelves con oro, XP y un juego que venzas o reclutes.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/lobby.py" />
      <source>New Game</source>
      <translation>Nueva partida</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/lobby.py" />
      <source>No kit</source>
      <translation>Sin kit</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/lobby.py" />
      <source>One seed and one loaned party for everybody. Your first try counts.</source>
      <translation>Una semilla y un grupo prestado para todos. Cuenta tu primer intento.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/lobby.py" />
      <source>Party place {number}</source>
      <translation>Puesto {number} del grupo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/lobby.py" />
      <source>Past runs</source>
      <translation>Anteriores</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/lobby.py" />
      <source>Pick a card to change it. Rarer ones cost more points.</source>
      <translation>Elige una carta para cambiarla. Las raras cuestan más puntos.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/lobby.py" />
      <source>Play the daily</source>
      <translation>Jugar la de hoy</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/lobby.py" />
      <source>Points: {cost} of {budget}</source>
      <translation>Puntos: {cost} de {budget}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/lobby.py" />
      <source>The rest becomes {coins} coins</source>
      <translation>El resto se convierte en {coins} monedas</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/lobby.py" />
      <source>Your party</source>
      <translation>Tu grupo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/lobby.py" />
      <source>Your score today is {score:,}. Further tries are practice.</source>
      <translation>Hoy tienes {score:,} puntos. Los demás intentos son de práctica.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/party_chooser.py" />
      <source>Bring it</source>
      <translation>Que venga</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/party_chooser.py" />
      <source>In your party</source>
      <translation>En tu grupo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/party_chooser.py" />
      <source>Leave this place empty</source>
      <translation>Dejar el puesto vacío</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/party_chooser.py" />
      <source>On loan</source>
      <translation>Prestado</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/party_chooser.py" />
      <source>Over budget</source>
      <translation>Se pasa</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/party_chooser.py" />
      <source>Points for this place: {count}</source>
      <translation>Puntos para este puesto: {count}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/party_chooser.py" />
      <source>Who comes along?</source>
      <translation>¿Quién viene?</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/ui/modes/playthrough/party_chooser.py" />
      <source>{count} point|{count} points</source>
      <translation>
        <numerusform>{count} punto</numerusform>
        <numerusform>{count} puntos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/bag.py" />
      <source>Power-ups go here. They work for whoever leads.</source>
      <translation>Aquí van los potenciadores. Sirven a quien va delante.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/board.py" />
      <source>Go to {key}. {stop}</source>
      <translation>Ir a {key}. {stop}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/board.py" />
      <source>Stop {number}, path {lane}. {stop}</source>
      <translation>Parada {number}, camino {lane}. {stop}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/counter.py" />
      <source>Do not turn off the power. There is time for one thing.</source>
      <translation>No apagues la consola. Hay tiempo para una cosa.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/counter.py" />
      <source>Everything must go. Buy as much as you can afford.</source>
      <translation>Liquidación total. Compra todo lo que puedas pagar.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/counter.py" />
      <source>Victory! Pick one</source>
      <translation>¡Victoria! Elige uno</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/ui/modes/playthrough/run/entries.py" />
      <source>Bad for your lead: path {numbers}|Bad for your lead: paths {numbers}</source>
      <translation>
        <numerusform>Mal cruce: camino {numbers}</numerusform>
        <numerusform>Mal cruce: caminos {numbers}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/entries.py" />
      <source>Better to lead: {names}</source>
      <translation>Mejor delante: {names}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/entries.py" />
      <source>For a win</source>
      <translation>Si ganas</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/entries.py" />
      <source>Just looking</source>
      <translation>Solo un vistazo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/entries.py" />
      <source>Move onto anything to read it here. Select a fighter to have it lead.</source>
      <translation>Ponte sobre cualquier cosa para leerla aquí. Elige un luchador para ponerlo delante.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/entries.py" />
      <source>Nobody in the party has the advantage.</source>
      <translation>Nadie del grupo tiene ventaja.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/entries.py" />
      <source>Point at anything, or reach it with Tab and the arrow keys, to read it here. Click a fighter, or press L, to have it lead.</source>
      <translation>Señala cualquier cosa, o llega a ella con Tab y las flechas, para leerla aquí. Haz clic en un luchador, o pulsa L, para ponerlo delante.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/entries.py" />
      <source>Strong against it</source>
      <translation>Con ventaja</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/entries.py" />
      <source>The boss, at stop {number}</source>
      <translation>El jefe, en la parada {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/entries.py" />
      <source>Weak against it</source>
      <translation>En desventaja</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/entries.py" />
      <source>Your party is in the {era} era.</source>
      <translation>Tu grupo está en la era {era}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/entries.py" />
      <source>Yours, win or lose</source>
      <translation>Tuyo, ganes o pierdas</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/entries.py" />
      <source>{gold} gold so far, XP, and one game.</source>
      <translation>{gold} de oro por ahora, XP y un juego.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/making_room.py" />
      <source>Recruit</source>
      <translation>Recluta</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/making_room.py" />
      <source>Replace</source>
      <translation>Sustituir</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/making_room.py" />
      <source>Replace {name}</source>
      <translation>Sustituir a {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/making_room.py" />
      <source>Who makes room for {name}?</source>
      <translation>¿Quién deja sitio a {name}?</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/ui/modes/playthrough/run/making_room.py" />
      <source>{count} upgrade|{count} upgrades</source>
      <translation>
        <numerusform>{count} mejora</numerusform>
        <numerusform>{count} mejoras</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/offer_card.py" />
      <source>Joins with {share}% HP</source>
      <translation>Se une con un {share}% de PV</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/offer_card.py" />
      <source>Replaces a teammate</source>
      <translation>Sustituye a un compañero</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/offer_card.py" />
      <source>Upgrade</source>
      <translation>Mejora</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/ui/modes/playthrough/run/offer_card.py" />
      <source>{count} coin|{count} coins</source>
      <translation>
        <numerusform>{count} moneda</numerusform>
        <numerusform>{count} monedas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/page.py" />
      <source>Abandon this Playthrough?</source>
      <translation>¿Abandonar esta Travesía?</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/page.py" />
      <source>Back to the offers</source>
      <translation>Volver a las ofertas</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/page.py" />
      <source>Map</source>
      <translation>Mapa</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/page.py" />
      <source>See the map</source>
      <translation>Ver el mapa</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/page.py" />
      <source>You keep gold and XP for the distance covered, and cannot come back to it.</source>
      <translation>Conservas el oro y la XP del camino hecho, y no podrás retomarla.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/party_seat.py" />
      <source>Down</source>
      <translation>Caído</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/party_seat.py" />
      <source>Lead with {name}, {hp}</source>
      <translation>Poner delante a {name}, {hp}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run/party_seat.py" />
      <source>Room for a recruit</source>
      <translation>Sitio para un recluta</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run_panels.py" />
      <source>Not reached</source>
      <translation>Sin alcanzar</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run_panels.py" />
      <source>Pick a fight to watch it again.</source>
      <translation>Elige un combate para volver a verlo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run_panels.py" />
      <source>Replay {stop}</source>
      <translation>Repetición de {stop}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run_panels.py" />
      <source>The build</source>
      <translation>El equipo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/run_panels.py" />
      <source>The route</source>
      <translation>La ruta</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/shared_page.py" />
      <source>Ending</source>
      <translation>Final</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/shared_page.py" />
      <source>Every step of it has been replayed, and holds.</source>
      <translation>Cada paso se ha reproducido, y cuadra.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/shared_page.py" />
      <source>Not their first try</source>
      <translation>No es su primer intento</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/shared_page.py" />
      <source>Play this daily</source>
      <translation>Jugar esta diaria</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/shared_page.py" />
      <source>Race this seed</source>
      <translation>Competir con esta semilla</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/shared_page.py" />
      <source>Stops</source>
      <translation>Paradas</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/shared_page.py" />
      <source>The same map and the same offers, with their party on loan.</source>
      <translation>El mismo mapa y las mismas ofertas, con su grupo prestado.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/shared_page.py" />
      <source>The same map, offers and party. Their route stays hidden until you have played it.</source>
      <translation>El mismo mapa, ofertas y grupo. Su ruta queda oculta hasta que la juegues.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/shared_page.py" />
      <source>Who</source>
      <translation>Quién</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/summary.py" />
      <source>Copy as text</source>
      <translation>Copiar texto</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/summary.py" />
      <source>Keep</source>
      <translation>Quedármelo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/summary.py" />
      <source>Keep {name}</source>
      <translation>Quedarme con {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/summary.py" />
      <source>New to you</source>
      <translation>Nuevo para ti</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/summary.py" />
      <source>One game comes home with you</source>
      <translation>Un juego vuelve a casa contigo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/summary.py" />
      <source>Pick the game to keep first.</source>
      <translation>Elige antes el juego que te quedas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/summary.py" />
      <source>Practice</source>
      <translation>Práctica</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/summary.py" />
      <source>Race a friend</source>
      <translation>Compite con un amigo</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/summary.py" />
      <source>Share seed</source>
      <translation>Compartir semilla</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/summary.py" />
      <source>Share this run</source>
      <translation>Comparte esta travesía</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/summary.py" />
      <source>You brought home {gold:,} gold, and XP for every game of yours that went.</source>
      <translation>Vuelves con {gold:,} de oro, y XP para cada juego tuyo que fue.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/view.py" />
      <source>It ends this Playthrough.</source>
      <translation>Termina esta Travesía.</translation>
    </message>
    <message>
      <location filename="../../app/ui/modes/playthrough/view.py" />
      <source>Stop {number} of {all}</source>
      <translation>Parada {number} de {all}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/about.py" />
      <source>A collector battler where the creatures are video games. It needs no account.</source>
      <translation>Un juego de coleccionar y combatir cuyas criaturas son videojuegos. No necesita ninguna cuenta.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/about.py" />
      <source>About Gamr</source>
      <translation>Acerca de Gamr</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/about.py" />
      <source>Genres and ratings</source>
      <translation>Géneros y edades</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/about.py" />
      <source>Icons and emblems are Material Design Icons, by Pictogrammers, under the Apache License 2.0.</source>
      <translation>Los iconos y emblemas son Material Design Icons, de Pictogrammers, bajo la Apache License 2.0.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/about.py" />
      <source>Libraries</source>
      <translation>Bibliotecas</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/about.py" />
      <source>Licence not stated</source>
      <translation>Licencia no indicada</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/about.py" />
      <source>The genres and age ratings on the cards are Gamr's own, and model-labelled. They are rules of this game, not official PEGI or ESRB ratings, and no guide to what suits a child.</source>
      <translation>Los géneros y las edades de las cartas son propios de Gamr, etiquetados por un modelo. Son reglas de este juego, no clasificaciones oficiales de PEGI o ESRB, ni una guía de lo apto para menores.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/about.py" />
      <source>The titles of real games belong to their owners, who have not endorsed Gamr. We use only facts about them: a title, a year and a genre. The taglines and the art are our own, and show no logo, character or box.</source>
      <translation>Los títulos de juegos reales son de sus dueños, que no han respaldado Gamr. Solo usamos datos sobre ellos: título, año y género. Los lemas y el arte son nuestros, y no muestran logos, personajes ni cajas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/about.py" />
      <source>The window is drawn by Qt and Qt for Python, © The Qt Company Ltd. and other contributors, used unchanged under the GNU Lesser General Public License, version 3. They are separate libraries, which you may replace with your own build. The licence is at gnu.org/licenses/lgpl-3.0 and their source is at code.qt.io.</source>
      <translation>La ventana la dibujan Qt y Qt for Python, © The Qt Company Ltd. y otros colaboradores, usados sin cambios bajo la GNU Lesser General Public License, versión 3. Son bibliotecas separadas, que puedes sustituir por tu propia compilación. La licencia está en gnu.org/licenses/lgpl-3.0 y su código fuente, en code.qt.io.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/about.py" />
      <source>Titles and trademarks</source>
      <translation>Títulos y marcas</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/about.py" />
      <source>Type and icons</source>
      <translation>Tipografía e iconos</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/about.py" />
      <source>Version {version}</source>
      <translation>Versión {version}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/growth_panel.py" />
      <source>ATK includes +{bonus}% from its genre set.</source>
      <translation>El ATQ incluye +{bonus}% por su serie de género.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/growth_panel.py" />
      <source>Evolution</source>
      <translation>Evolución</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/growth_panel.py" />
      <source>Evolve · {cost} gold</source>
      <translation>Evolucionar · {cost} oro</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/growth_panel.py" />
      <source>Learns {move}</source>
      <translation>Aprende {move}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/growth_panel.py" />
      <source>Next rank: {now} → {after}</source>
      <translation>Siguiente: {now} → {after}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/growth_panel.py" />
      <source>Rank {rank} of {top}</source>
      <translation>Rango {rank} de {top}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/growth_panel.py" />
      <source>Top rank</source>
      <translation>Rango máximo</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/growth_panel.py" />
      <source>Train {stat} for {cost} gold</source>
      <translation>Entrenar {stat} por {cost} de oro</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/growth_panel.py" />
      <source>Train · {cost} gold</source>
      <translation>Entrenar · {cost} oro</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/lineage_panel.py" />
      <source>Against challengers: held {held}, fell {fell}</source>
      <translation>Contra aspirantes: resistió {held}, cayó {fell}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/lineage_panel.py" />
      <source>Beaten by</source>
      <translation>Vencido por</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/lineage_panel.py" />
      <source>Creator</source>
      <translation>Creador</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/lineage_panel.py" />
      <source>Lineage</source>
      <translation>Linaje</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/lineage_panel.py" />
      <source>Remix {number}</source>
      <translation>Remezcla {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/lineage_panel.py" />
      <source>Remixed by: {names}</source>
      <translation>Remezclada por: {names}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/lineage_panel.py" />
      <source>{count} unknown</source>
      <translation>{count} sin identificar</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/loadout_panel.py" />
      <source>Carried</source>
      <translation>Lo lleva</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/loadout_panel.py" />
      <source>Carry {move}</source>
      <translation>Llevar {move}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/loadout_panel.py" />
      <source>Carry…</source>
      <translation>Llevar…</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/loadout_panel.py" />
      <source>League moves: it carries four</source>
      <translation>Ataques de Liga: lleva cuatro</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/loadout_panel.py" />
      <source>Learnt at stage {stage}</source>
      <translation>Se aprende en la fase {stage}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/loadout_panel.py" />
      <source>Replace {move}</source>
      <translation>Sustituir {move}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/loadout_panel.py" />
      <source>You can swap back at any time.</source>
      <translation>Puedes volver a cambiarlo cuando quieras.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/page.py" />
      <source>Accuracy</source>
      <translation>Precisión</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/page.py" />
      <source>Export manifest…</source>
      <translation>Exportar manifiesto…</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/page.py" />
      <source>Go hunting</source>
      <translation>Ir de caza</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/page.py" />
      <source>It can still go on hunts, expeditions and Playthroughs.</source>
      <translation>Sí puede ir de caza, de expedición y de Travesía.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/page.py" />
      <source>Make active fighter</source>
      <translation>Usar como activo</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/page.py" />
      <source>Move on hunts</source>
      <translation>Ataque en las cazas</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/page.py" />
      <source>No cup admits a game rated {rating}.</source>
      <translation>Ninguna copa admite un juego para mayores de {rating}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/page.py" />
      <source>Power</source>
      <translation>Poder</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/page.py" />
      <source>Share</source>
      <translation>Compartir</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/page.py" />
      <source>Strong against</source>
      <translation>Fuerte contra</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/page.py" />
      <source>Times met: {times}</source>
      <translation>Veces visto: {times}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/card/page.py" />
      <source>Weak against</source>
      <translation>Débil contra</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/dailies/page.py" />
      <source>Calendar</source>
      <translation>Calendario</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/dailies/page.py" />
      <source>Copy today's result</source>
      <translation>Copiar el resultado</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/dailies/page.py" />
      <source>New dailies in {hours} h {minutes:02} min</source>
      <translation>Se renuevan en {hours} h {minutes:02} min</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/dailies/page.py" />
      <source>Play a daily first.</source>
      <translation>Juega antes un diario.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/dailies/page.py" />
      <source>The same five for everybody, new at midnight.</source>
      <translation>Los mismos cinco para todo el mundo, nuevos a medianoche.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/dailies/page.py" />
      <source>{done} of {all} played</source>
      <translation>{done} de {all} jugados</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/dailies/rows.py" />
      <source>A day counts if you clear all three fights.</source>
      <translation>Un día cuenta si ganas los tres combates.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/dailies/rows.py" />
      <source>A day counts if you play your first try to the end, won or lost.</source>
      <translation>Un día cuenta si juegas tu primer intento hasta el final, ganes o pierdas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/dailies/rows.py" />
      <source>A day counts if you solve its puzzle on that day.</source>
      <translation>Un día cuenta si resuelves su puzle ese mismo día.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/dailies/rows.py" />
      <source>Won in the last seven days: {count}</source>
      <translation>Ganados en los últimos siete días: {count}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/mould.py" />
      <source>Drawn from: {words}</source>
      <translation>Dibujada a partir de: {words}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/mould.py" />
      <source>Name a creature, a colour or a place, and it is drawn.</source>
      <translation>Nombra una criatura, un color o un lugar y se dibujará.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/mould.py" />
      <source>Rarity: ?</source>
      <translation>Rareza: ?</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/mould.py" />
      <source>Your card takes shape here</source>
      <translation>Aquí toma forma tu carta</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>Describe a game that does not exist. It becomes a card, signed as yours.</source>
      <translation>Describe un juego que no existe. Será una carta, firmada por ti.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>Describe your game</source>
      <translation>Describe tu juego</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>Did you mean “{word}”?</source>
      <translation>¿Quisiste decir «{word}»?</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>Forge · free</source>
      <translation>Forjar · gratis</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>Forge · {cost} gold</source>
      <translation>Forjar · {cost} oro</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>Give me an idea</source>
      <translation>Dame una idea</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>Make it {genre}</source>
      <translation>Que sea {genre}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>Originals only</source>
      <translation>Solo originales</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>The Forge</source>
      <translation>La Forja</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>The same words always make the same card. Rarity and stats show when you forge.</source>
      <translation>Las mismas palabras siempre crean la misma carta. La rareza y los atributos se ven al forjar.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>Title (optional)</source>
      <translation>Título (opcional)</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>Title: {title}</source>
      <translation>Título: {title}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>Words such as “haunted” or “quest” set the genre.</source>
      <translation>Palabras como «terror» o «caballero» fijan el género.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>a haunted lighthouse that eats ships</source>
      <translation>un faro embrujado que devora barcos</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>a robot jumping between collapsing clouds</source>
      <translation>un robot que hace parkour entre nubes</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>a snail knight on a quest for the last lettuce</source>
      <translation>un caballero caracol en busca de la última lechuga</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>a sniper duel on the rings of a planet</source>
      <translation>un duelo con rifle en los anillos de un planeta</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>rival bee empires wage war over one flower</source>
      <translation>dos imperios de abejas y su general</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>sort the riddles of a clockwork owl</source>
      <translation>el sudoku de un búho de relojería</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>{genre}, because of: {words}.</source>
      <translation>{genre}, por: {words}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/forge/page.py" />
      <source>{genre}, by chance: the words point to no one genre.</source>
      <translation>{genre}, por azar: las palabras no señalan un solo género.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/identity.py" />
      <source>All is well: the signatures, the chain, the rules and your library agree. Events checked: {count:,}.</source>
      <translation>Todo en orden: las firmas, la cadena, las reglas y tu biblioteca coinciden. Eventos comprobados: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/identity.py" />
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/identity.py" />
      <source>Event {seq} is missing.</source>
      <translation>Falta el evento {seq}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/identity.py" />
      <source>Identity</source>
      <translation>Identidad</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/identity.py" />
      <source>Repair it</source>
      <translation>Repararla</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/identity.py" />
      <source>The house</source>
      <translation>La casa</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/identity.py" />
      <source>The key changed at event {seq}.</source>
      <translation>La clave cambió en el evento {seq}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/identity.py" />
      <source>The log</source>
      <translation>El registro</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/identity.py" />
      <source>There is no account. A key on this computer signs everything you do, and each event names the one before, so any change to the past shows.</source>
      <translation>No hay cuentas. Una clave de este equipo firma todo lo que haces, y cada evento nombra al anterior, así que cualquier cambio del pasado se nota.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/identity.py" />
      <source>Verify</source>
      <translation>Verificar</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/identity.py" />
      <source>Verifying your log</source>
      <translation>Verificando tu registro</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/identity.py" />
      <source>Your did:key</source>
      <translation>Tu did:key</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/identity.py" />
      <source>Your library agrees with the log, but the log has a gap in its past.</source>
      <translation>Tu biblioteca coincide con el registro, pero este tiene un hueco en su pasado.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/identity.py" />
      <source>bot</source>
      <translation>bot</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/card_browser.py" />
      <source>Any rarity</source>
      <translation>Rareza</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/card_browser.py" />
      <source>Clear the filters</source>
      <translation>Quitar los filtros</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/card_browser.py" />
      <source>No game matches</source>
      <translation>Ningún juego coincide</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/card_browser.py" />
      <source>Rarity</source>
      <translation>Rareza</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/card_browser.py" />
      <source>Search by name</source>
      <translation>Buscar por nombre</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/card_browser.py" />
      <source>Search by name  ( / )</source>
      <translation>Buscar  ( / )</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/card_browser.py" />
      <source>Try fewer letters, or another filter.</source>
      <translation>Prueba con menos letras u otro filtro.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/clue.py" />
      <source>(blank)</source>
      <translation>(hueco)</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/clue.py" />
      <source>Not yet met</source>
      <translation>Sin ver</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/clue.py" />
      <source>Watch for {genre} tracks. A lure from the shop brings them sooner.</source>
      <translation>Busca huellas de {genre}. Un cebo de la tienda las trae antes.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/dex.py" />
      <source>All games</source>
      <translation>Todos</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/dex.py" />
      <source>Caught {owned} · met {met} · {all} in all</source>
      <translation>Capturados {owned} · vistos {met} · {all} en total</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/dex.py" />
      <source>Collector's Editions</source>
      <translation>Coleccionista</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/dex.py" />
      <source>Got away</source>
      <translation>Escapó</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/dex.py" />
      <source>In your packs</source>
      <translation>En tus paquetes</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/dex.py" />
      <source>Not caught</source>
      <translation>Sin capturar</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/dex.py" />
      <source>Yours · not caught</source>
      <translation>Tuyo · sin capturar</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/ui/pages/library/dex.py" />
      <source>{count} Collector's Edition|{count} Collector's Editions</source>
      <translation>
        <numerusform>{count} de coleccionista</numerusform>
        <numerusform>{count} de coleccionista</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/dex.py" />
      <source>{count} in your packs</source>
      <translation>{count} en tus paquetes</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/ui/pages/library/dex.py" />
      <source>{count} ribbon|{count} ribbons</source>
      <translation>
        <numerusform>{count} escarapela</numerusform>
        <numerusform>{count} escarapelas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/library.py" />
      <source>Active</source>
      <translation>Activo</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/library.py" />
      <source>Any pack</source>
      <translation>Cualquier paquete</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/library.py" />
      <source>By genre</source>
      <translation>Género</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/library.py" />
      <source>By level</source>
      <translation>Nivel</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/library.py" />
      <source>By name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/library.py" />
      <source>By rarity</source>
      <translation>Rareza</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/library.py" />
      <source>Games owned: {count:,}</source>
      <translation>Juegos que tienes: {count:,}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/library.py" />
      <source>Library</source>
      <translation>Biblioteca</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/library.py" />
      <source>Order</source>
      <translation>Orden</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/library.py" />
      <source>Reset my save</source>
      <translation>Reiniciar mi partida</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/library.py" />
      <source>Reset your save…</source>
      <translation>Reiniciar tu partida…</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/library.py" />
      <source>Start again?</source>
      <translation>¿Empezar de nuevo?</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/library.py" />
      <source>Your library, gold and record go back to nothing, and you pick a starter again. Your identity stays, and this save is kept in the backups folder.</source>
      <translation>Tu biblioteca, tu oro y tu historial vuelven a cero, y eliges otro juego inicial. Tu identidad se conserva, y esta partida queda en la carpeta de copias.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/library.py" />
      <source>Your old save is kept as {name}.</source>
      <translation>Tu antigua partida se guarda como {name}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/milestones.py" />
      <source>+{bonus}% ATK</source>
      <translation>+{bonus}% ATQ</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/milestones.py" />
      <source>Collection</source>
      <translation>Colección</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/milestones.py" />
      <source>Every milestone is yours.</source>
      <translation>Tienes todos los hitos.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/milestones.py" />
      <source>Genre sets</source>
      <translation>Series de género</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/milestones.py" />
      <source>Milestones</source>
      <translation>Hitos</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/milestones.py" />
      <source>The set is complete.</source>
      <translation>La serie está completa.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/milestones.py" />
      <source>{count} games</source>
      <translation>{count} juegos</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/milestones.py" />
      <source>{more} more for +{bonus}% ATK</source>
      <translation>{more} más para +{bonus}% ATQ</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/milestones.py" />
      <source>{more} more for {gold:,} gold</source>
      <translation>{more} más para {gold:,} de oro</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/milestones.py" />
      <source>{owned} of {all} dex games</source>
      <translation>{owned} de {all} juegos del dex</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/pack_dex.py" />
      <source>Caught {caught:,} of {all:,}</source>
      <translation>Capturados {caught:,} de {all:,}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/pack_dex.py" />
      <source>Dex games</source>
      <translation>Juegos del dex</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/library/pack_dex.py" />
      <source>dex games {owned} of {all}</source>
      <translation>juegos del dex {owned} de {all}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Any key skips an animation, at any speed.</source>
      <translation>Cualquier tecla salta una animación, a cualquier velocidad.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Automatic grows everything with the window.</source>
      <translation>En automático, todo crece con la ventana.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Back up…</source>
      <translation>Hacer copia…</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Backups</source>
      <translation>Copias de seguridad</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Clicking a link in another program brings it here.</source>
      <translation>Un enlace pulsado en otro programa se abre aquí.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>F11 switches it on any screen.</source>
      <translation>F11 la cambia en cualquier pantalla.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Full screen</source>
      <translation>Pantalla completa</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Hand helper</source>
      <translation>Ayuda de mano</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>How loud the sound effects are.</source>
      <translation>Lo fuerte que suenan los efectos.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Instant</source>
      <translation>Al instante</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>It applies at the next launch.</source>
      <translation>Se aplica la próxima vez que abras Gamr.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Marks how each card in your hand fares against the tracks.</source>
      <translation>Marca cómo le va a cada carta de tu mano contra las huellas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Mute</source>
      <translation>Silencio</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>No sound at all.</source>
      <translation>Ningún sonido.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>One is made every day. Make your own to move to another computer.</source>
      <translation>Se hace una al día. Haz la tuya para cambiar de equipo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Open folder</source>
      <translation>Abrir carpeta</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Open gamr:// links</source>
      <translation>Abrir enlaces gamr://</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Options</source>
      <translation>Opciones</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Reduced motion</source>
      <translation>Reducir movimiento</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Restore…</source>
      <translation>Restaurar…</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Short hints under the bar, each shown once.</source>
      <translation>Pistas breves bajo la barra, una sola vez cada una.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Stills everything.</source>
      <translation>Lo deja todo quieto.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>System</source>
      <translation>Sistema</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Table style</source>
      <translation>Estilo de mesa</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Tips</source>
      <translation>Consejos</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Titles of games stay in English.</source>
      <translation>Los títulos de los juegos siguen en inglés.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Volume</source>
      <translation>Volumen</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/options.py" />
      <source>Your save</source>
      <translation>Tu partida</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/charts.py" />
      <source>{won:,} of {fought:,}</source>
      <translation>{won:,} de {fought:,}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/page.py" />
      <source>Achievements</source>
      <translation>Logros</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/page.py" />
      <source>Battles won</source>
      <translation>Victorias</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/page.py" />
      <source>Best level</source>
      <translation>Mejor nivel</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/page.py" />
      <source>Best level over time</source>
      <translation>Mejor nivel con el tiempo</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/page.py" />
      <source>Charts</source>
      <translation>Gráficos</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/page.py" />
      <source>Earned</source>
      <translation>Logrado</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/page.py" />
      <source>Every battle that you fight is kept here to watch again.</source>
      <translation>Cada combate se guarda aquí para volver a verlo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/page.py" />
      <source>Fled</source>
      <translation>Huida</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/page.py" />
      <source>Gauntlets cleared</source>
      <translation>Retos superados</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/page.py" />
      <source>Longest chain</source>
      <translation>Mayor cadena</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/page.py" />
      <source>Playthroughs</source>
      <translation>Travesías</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/page.py" />
      <source>Record</source>
      <translation>Historial</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/page.py" />
      <source>Replay battle {number}</source>
      <translation>Ver el combate {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/page.py" />
      <source>The story so far</source>
      <translation>Lo vivido hasta hoy</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/page.py" />
      <source>Wins by your fighter's genre</source>
      <translation>Victorias por género de tu luchador</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/page.py" />
      <source>{day} · battle {number:,}</source>
      <translation>{day} · combate {number:,}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/page.py" />
      <source>{earned} of {all} earned</source>
      <translation>{earned} de {all} logrados</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/page.py" />
      <source>{you} against {foe}</source>
      <translation>{you} contra {foe}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/runs.py" />
      <source>Every run is kept here, with its route and its build.</source>
      <translation>Aquí se guarda cada travesía, con su ruta y su equipo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/runs.py" />
      <source>Open run {number}</source>
      <translation>Abrir la travesía {number}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/runs.py" />
      <source>Start a Playthrough</source>
      <translation>Empezar una Travesía</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/record/runs.py" />
      <source>Summary</source>
      <translation>Resumen</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>A card's four base stats add up to its rarity's budget, each taking {least}% to {most}% of it. Its age rating sets how often it appears and how far it can evolve.</source>
      <translation>Los cuatro atributos base de una carta suman el total de su rareza, y cada uno se lleva del {least}% al {most}%. Su clasificación de edad fija cuánto aparece y hasta dónde evoluciona.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>A caught game joins at its own level, but never above your best. One that you already own pays gold instead, and lifts your copy to that level.</source>
      <translation>Un juego capturado llega con su nivel, pero nunca por encima de tu mejor luchador. Si ya lo tienes, da oro y sube tu copia a ese nivel.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>About one wild game in {odds}, on a hunt or an expedition, is a Collector's Edition, in black, gold and rare colours. It is no stronger. If you own the game already, catching it gives your copy that finish.</source>
      <translation>Más o menos uno de cada {odds} juegos salvajes, en una caza o una expedición, es una Edición Coleccionista, en negro, oro y colores insólitos. No es más fuerte. Si ya tienes el juego, al capturarlo tu copia recibe ese acabado.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Attacker</source>
      <translation>Atacante</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Battle</source>
      <translation>Combate</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Beat a game and it is yours to keep. Each new genre is one more answer.</source>
      <translation>Vence a un juego y es tuyo. Cada género nuevo es una respuesta más.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Between hunts, send your best fighter of a genre</source>
      <translation>Entre cazas, enviar a tu mejor luchador de un género</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Both sides start at full HP. You move first; the opponent replies at random.</source>
      <translation>Ambos empiezan con todos sus PV. Mueves primero; el rival responde al azar.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Cards</source>
      <translation>Cartas</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Change who leads, on a Playthrough's map</source>
      <translation>Cambiar quién va delante, en el mapa de una Travesía</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Ctrl and a number</source>
      <translation>Ctrl y un número</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Dex games of a genre</source>
      <translation>Juegos de un género</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Dex games owned</source>
      <translation>Juegos del dex</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Each evolution adds {bonus}% to every stat.</source>
      <translation>Cada evolución suma un {bonus}% a cada atributo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Each genre beats the next two clockwise, and is even with the one opposite.</source>
      <translation>Cada género vence a los dos siguientes en sentido horario y empata con el opuesto.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Each hunt won in a row adds {gold} gold to the next win, up to {cap}. Fleeing or losing ends the chain. A fighter {gap} or more levels under your best earns double XP.</source>
      <translation>Cada caza ganada seguida suma {gold} de oro a la próxima victoria, hasta {cap}. Huir o perder rompe la cadena. Un luchador {gap} o más niveles por debajo del mejor gana el doble de XP.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Each stat trains up to rank {top}, and each rank adds {bonus}%. A rank costs {cost} gold times its number, and needs {level} levels times its number.</source>
      <translation>Cada atributo se entrena hasta el rango {top}, y cada rango suma un {bonus}%. Un rango cuesta {cost} de oro por su número, y exige {level} niveles por su número.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Forge</source>
      <translation>Forja</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Gold</source>
      <translation>Oro</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Gold for beating it</source>
      <translation>Oro por vencerlo</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Gold if already owned</source>
      <translation>Oro si ya lo tienes</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Growing</source>
      <translation>Progreso</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Highest stage</source>
      <translation>Fase máxima</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Hunting</source>
      <translation>La caza</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Hunts are free. The wild game is within {spread} level of your active fighter, which you may change between hunts. Changing it, or restarting, never changes the tracks.</source>
      <translation>Cazar es gratis. El juego salvaje difiere como mucho en {spread} nivel de tu luchador activo, que puedes cambiar entre cazas. Ni cambiarlo ni reiniciar altera las huellas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Jump to a tab of the bar</source>
      <translation>Ir a una pestaña de la barra</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Key</source>
      <translation>Tecla</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Keys</source>
      <translation>Teclas</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>League</source>
      <translation>Liga</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Level up</source>
      <translation>Subir de nivel</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Move a card along your hand</source>
      <translation>Mover una carta por tu mano</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Move between controls, and along your hand</source>
      <translation>Moverse entre controles y por tu mano</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Moves</source>
      <translation>Ataques</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Play a battle out with the quickest moves</source>
      <translation>Resolver un combate con los ataques más rápidos</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Play a move</source>
      <translation>Usar un ataque</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Power {power} · {hit}%</source>
      <translation>Poder {power} · {hit}%</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Read each fighter in turn, in a League match</source>
      <translation>Leer a cada luchador por turnos, en un combate de Liga</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Search the library or the dex</source>
      <translation>Buscar en la biblioteca o el dex</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>See the map while you weigh an offer</source>
      <translation>Ver el mapa mientras piensas una oferta</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Send the fighter that suits them. Genre decides most fights.</source>
      <translation>Envía al luchador adecuado. El género decide casi todo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Share of hunts</source>
      <translation>% de cazas</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Shift and an arrow</source>
      <translation>Mayús y una flecha</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Skip a catch or a draft</source>
      <translation>Pasar de una captura o de un premio</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Sort your hand another way</source>
      <translation>Ordenar tu mano de otro modo</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Stage</source>
      <translation>Fase</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Stat budget</source>
      <translation>Atributos</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Switch, in a League match</source>
      <translation>Cambiar, en un combate de Liga</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Tab and the arrows</source>
      <translation>Tab y las flechas</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>The genre chart</source>
      <translation>La tabla de géneros</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>The genre wheel</source>
      <translation>La rueda de géneros</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>The loop</source>
      <translation>El ciclo</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>The obvious next step</source>
      <translation>El siguiente paso obvio</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>The tracks name two genres. One of them is the next wild game's.</source>
      <translation>Las huellas señalan dos géneros. Uno es el del próximo juego salvaje.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Weight within its rarity</source>
      <translation>Peso en su rareza</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>What it does</source>
      <translation>Qué hace</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>Wins bring XP and gold, and the wild keeps pace with you.</source>
      <translation>Ganar da XP y oro, y los salvajes te siguen el paso.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>XP for beating it</source>
      <translation>XP por vencerlo</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>XP to the next</source>
      <translation>XP al siguiente</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/chapters.py" />
      <source>damage = power × {scale} × √(ATK ÷ DEF) × genre chart × {stab} for a move of the user's genre × {crit} on a critical hit ({chance}% of hits) × a roll from {low}% to {high}%</source>
      <translation>daño = poder × {scale} × √(ATQ ÷ DEF) × tabla de géneros × {stab} si el ataque es del género de quien lo usa × {crit} si es crítico ({chance}% de los golpes) × una tirada del {low}% al {high}%</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/modes.py" />
      <source>A win opens the next New Game+, which adds one rule, and gives each game in the party a ribbon.</source>
      <translation>Ganar abre la siguiente Nueva partida+, que añade una regla, y da una escarapela a cada juego del grupo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/modes.py" />
      <source>Against each rival you keep a score: a point for beating their card, and a point to them for each try that failed before it. A result that comes back pays you gold.</source>
      <translation>Con cada rival llevas un marcador: un punto por vencer su carta, y uno para tu rival por cada intento fallido antes. Un resultado que vuelve te da oro.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/modes.py" />
      <source>Any fighter can be shared as a link. It fights at the receiver's level, stage and training, unless they choose full strength. The first win over a card pays XP and gold, up to {times} times a day. Beat a forged original and you may keep a remix of it.</source>
      <translation>Todo luchador se puede compartir como enlace. Lucha con el nivel, la fase y el entrenamiento de quien lo recibe, salvo que elija plena fuerza. La primera victoria sobre una carta da XP y oro, hasta {times} veces al día. Si vences a un original forjado, puedes quedarte una remezcla.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/modes.py" />
      <source>Catch rate at low HP</source>
      <translation>Captura con PV bajos</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/modes.py" />
      <source>Every card has a quirk, which works by itself in every League battle and fires at most once a turn. Each evolution teaches a move, and a card's page picks the four that it carries. Shields, charges, burns and mines stay with a fighter on the bench; other statuses end on a switch.</source>
      <translation>Cada carta tiene un rasgo, que actúa solo en todos los combates de Liga, como mucho una vez por turno. Cada evolución enseña un ataque, y en la página de la carta eliges los cuatro que lleva. Los escudos, las cargas, las quemaduras y las minas siguen con el luchador en el banquillo; los demás estados acaban al retirarse.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/modes.py" />
      <source>Fee</source>
      <translation>Cuota</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/modes.py" />
      <source>Highest rating</source>
      <translation>Edad máxima</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/modes.py" />
      <source>Level, against yours</source>
      <translation>Nivel, frente al tuyo</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/modes.py" />
      <source>On expeditions</source>
      <translation>En expediciones</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/modes.py" />
      <source>Once an expedition has rolled its rarity, {chance}% of the time it looks only among the games that you do not own.</source>
      <translation>Una vez sorteada la rareza, el {chance}% de las veces la expedición busca solo entre los juegos que no tienes.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/modes.py" />
      <source>Pick a path through {stops} stops, under League rules. Damage carries over, the fallen stay down until something revives them, and a wipe ends the run. After each win you draft one reward. Win or lose, you bring home gold, XP and one game.</source>
      <translation>Elige un camino de {stops} paradas, con las reglas de la Liga. El daño se arrastra, los caídos no se levantan hasta que algo los revive, y si caen todos, se acabó. Tras cada victoria eliges un premio. Ganes o pierdas, vuelves con oro, XP y un juego.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/modes.py" />
      <source>Prizes</source>
      <translation>Premios</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/modes.py" />
      <source>Teams of up to {size} choose at once: a move, or a switch. Switches come first, then moves that go first, then the higher SPD. Genre counts for {strong} and {weak} here. Strong moves cool down, even on the bench; raised and lowered stats end on a switch. From turn {turn} both leads overheat, so every fight ends.</source>
      <translation>Equipos de hasta {size} eligen a la vez: un ataque o un cambio. Primero van los cambios, luego los ataques que van primero y luego la mayor VEL. Aquí el género vale {strong} y {weak}. Los ataques fuertes se recargan, incluso en el banquillo; las subidas y bajadas de atributos acaban al cambiar. Desde el turno {turn} ambos titulares se recalientan, así que todo combate termina.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/modes.py" />
      <source>The date alone picks three opponents, so everyone meets the same ones. Send any fighter, or that fight's loaner. A win gives XP but no catch. A clear pays {base} gold, and {step} more for each day of your streak, up to {cap} days. A run begun before midnight can be finished the next day, and counts for the day it began.</source>
      <translation>La fecha elige a tres rivales, así que son los mismos para todos. Envía a cualquier luchador, o al prestado de ese combate. Ganar da XP, pero no captura. Superarlo da {base} de oro, y {step} más por cada día de racha, hasta {cap} días. Un Reto empezado antes de medianoche puede acabarse al día siguiente, y cuenta para el día en que empezó.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/modes.py" />
      <source>Your words set a card's genre, rating, emblem and name; a hash of them sets its rarity, stats and face. Famous names are refused. Forging costs {cost} gold, the first is free, and the card joins at level {level}.</source>
      <translation>Tus palabras fijan el género, la edad, el emblema y el nombre de la carta; un hash de ellas fija su rareza, sus atributos y su cara. No se admiten nombres famosos. Forjar cuesta {cost} de oro, la primera es gratis, y la carta llega con nivel {level}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/page.py" />
      <source>Chapter</source>
      <translation>Capítulo</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/page.py" />
      <source>Rulebook</source>
      <translation>Reglamento</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/rulebook/page.py" />
      <source>Ruleset {name}</source>
      <translation>Reglamento {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>3 a side · Trophies: {count}</source>
      <translation>3 contra 3 · Trofeos: {count}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>About</source>
      <translation>Acerca de</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>All that you have caught</source>
      <translation>Todo lo que has cazado</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Bait for rarer games</source>
      <translation>Cebos para juegos raros</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Battles: {count:,}</source>
      <translation>Combates: {count:,}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Bring your own games</source>
      <translation>Trae tus propios juegos</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Charts, feats and replays</source>
      <translation>Gráficos, logros, combates</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Credits and notices</source>
      <translation>Créditos y avisos</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Dex games: {count}</source>
      <translation>Juegos del dex: {count}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Events: {count:,}</source>
      <translation>Eventos: {count:,}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Every rule and number</source>
      <translation>Cada regla y cada cifra</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Forged: {count:,}</source>
      <translation>Forjadas: {count:,}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Met: {met} of {all}</source>
      <translation>Vistos: {met} de {all}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Milestones and genre sets</source>
      <translation>Hitos y series de género</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Owned: {count:,}</source>
      <translation>Tienes: {count:,}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Packs: {count}</source>
      <translation>Paquetes: {count}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Reference</source>
      <translation>Consulta</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Shop</source>
      <translation>Tienda</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Tables, speed and sound</source>
      <translation>Mesas, velocidad y sonido</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Teams, cups, expeditions</source>
      <translation>Equipos, copas, viajes</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Turn an idea into a card</source>
      <translation>De una idea, una carta</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Who is still out there?</source>
      <translation>¿Quién anda aún suelto?</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/contents.py" />
      <source>Your key and signed log</source>
      <translation>Tu clave y tu registro</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/next_up.py" />
      <source>Claim {gold:,} gold</source>
      <translation>Cobrar {gold:,} de oro</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/next_up.py" />
      <source>Next up</source>
      <translation>Próximas metas</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/ui/pages/shelf/next_up.py" />
      <source>{count} goal reached: {goal}|{count} goals reached, such as: {goal}</source>
      <translation>
        <numerusform>{count} meta cumplida: {goal}</numerusform>
        <numerusform>{count} metas cumplidas, como: {goal}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/next_up.py" />
      <source>{done} of {all}</source>
      <translation>{done} de {all}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/next_up.py" />
      <source>{gold} gold</source>
      <translation>{gold} de oro</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/page.py" />
      <source>A catch is waiting</source>
      <translation>Tienes una captura pendiente</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/page.py" />
      <source>Add your name</source>
      <translation>Pon tu nombre</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/page.py" />
      <source>Playing as {name}. Saved on this computer, with no account.</source>
      <translation>Juegas como {name}. Se guarda en este equipo, sin cuenta.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/page.py" />
      <source>Saved on this computer, with no account.</source>
      <translation>Se guarda en este equipo, sin cuenta.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/page.py" />
      <source>See its card</source>
      <translation>Ver su carta</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/page.py" />
      <source>Your active fighter</source>
      <translation>Tu luchador activo</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/page.py" />
      <source>“Playing a game is the voluntary attempt to overcome unnecessary obstacles.”</source>
      <translation>«Jugar a un juego es el intento voluntario de superar obstáculos innecesarios».</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/today.py" />
      <source>Dailies all played</source>
      <translation>Diarios jugados</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/today.py" />
      <source>Dailies left: {count}</source>
      <translation>Quedan hoy: {count}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shelf/today.py" />
      <source>Your cup</source>
      <translation>Tu copa</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shop.py" />
      <source>A lure steers your next few hunts. Pick a genre that you lack, or one you beat.</source>
      <translation>Un cebo guía tus próximas cazas. Elige un género que te falte, o uno al que venzas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shop.py" />
      <source>Buy {name} for {cost} gold</source>
      <translation>Comprar {name} por {cost} de oro</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shop.py" />
      <source>Buy · {cost} gold</source>
      <translation>Comprar · {cost} oro</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shop.py" />
      <source>Cases, for expeditions</source>
      <translation>Estuches, para expediciones</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shop.py" />
      <source>Catch chance {times}.</source>
      <translation>Captura {times}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shop.py" />
      <source>Caught {owned} of {all}</source>
      <translation>Tienes {owned} de {all}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shop.py" />
      <source>Expeditions are in the League. A catch on a hunt needs no case.</source>
      <translation>Las expediciones están en la Liga. En una caza no hace falta estuche.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shop.py" />
      <source>Lures for your packs</source>
      <translation>Cebos para tus paquetes</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shop.py" />
      <source>Spend your gold</source>
      <translation>Gasta tu oro</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shop.py" />
      <source>You have {held}.</source>
      <translation>Tienes {held}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shop.py" />
      <source>for games you lack</source>
      <translation>de los que faltan</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shop.py" />
      <source>of this genre only</source>
      <translation>solo de su género</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shop.py" />
      <source>{hunts} hunts</source>
      <translation>{hunts} cazas</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shop.py" />
      <source>{hunts} hunts find only this pack's games.</source>
      <translation>{hunts} cazas encuentran solo juegos de este paquete.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/shop.py" />
      <source>{lure} is out. Hunts left: {hunts}</source>
      <translation>{lure} activo. Cazas restantes: {hunts}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/starter.py" />
      <source>Begin with {name}</source>
      <translation>Empezar con {name}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/starter.py" />
      <source>Catch other genres early, so that you always have the right one to send.</source>
      <translation>Captura pronto otros géneros, y siempre tendrás el adecuado.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/starter.py" />
      <source>Choose your first game</source>
      <translation>Elige tu primer juego</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/starter.py" />
      <source>Double damage from {genres}</source>
      <translation>Sufre ×2 de {genres}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/starter.py" />
      <source>Double damage to {genres}</source>
      <translation>Hace ×2 a {genres}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/starter.py" />
      <source>Games live in the wild here. Each genre beats two others and fears two.</source>
      <translation>Aquí los juegos viven en libertad. Cada género vence a dos y teme a otros dos.</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/starter.py" />
      <source>How {genre} fights</source>
      <translation>Cómo lucha {genre}</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/starter.py" />
      <source>Welcome to Gamr</source>
      <translation>Te damos la bienvenida a Gamr</translation>
    </message>
    <message>
      <location filename="../../app/ui/pages/starter.py" />
      <source>Your pick</source>
      <translation>Tu elección</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/backup_dialogs.py" />
      <source>Back up</source>
      <translation>Hacer copia</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/backup_dialogs.py" />
      <source>Backing up</source>
      <translation>Haciendo copia</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/backup_dialogs.py" />
      <source>Replace it</source>
      <translation>Reemplazarla</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/backup_dialogs.py" />
      <source>Replace that backup?</source>
      <translation>¿Reemplazar esa copia?</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/backup_dialogs.py" />
      <source>The backup</source>
      <translation>La copia</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/backup_dialogs.py" />
      <source>The backup holds your key. A passphrase locks it, and cannot be recovered. Leave it empty for none.</source>
      <translation>La copia incluye tu clave. Una contraseña la protege, y no se puede recuperar. Déjala vacía si no quieres una.</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/backup_dialogs.py" />
      <source>The log goes on under a new key.</source>
      <translation>El registro sigue con una clave nueva.</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/backup_dialogs.py" />
      <source>The two do not match.</source>
      <translation>No coinciden.</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/backup_dialogs.py" />
      <source>To keep both, cancel and pick another name.</source>
      <translation>Para conservar las dos, cancela y elige otro nombre.</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/backup_dialogs.py" />
      <source>{name} has another passphrase or cannot be read, so it may be further ahead than your save.</source>
      <translation>{name} tiene otra contraseña o no se puede leer, así que podría ir más adelante que tu partida.</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/backup_dialogs.py" />
      <source>{name} is further ahead than your save.</source>
      <translation>{name} va más adelante que tu partida.</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/bug_report.py" />
      <source>Something went wrong</source>
      <translation>Algo ha fallado</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/bug_report.py" />
      <source>Your save is whole. The details are in {path}.</source>
      <translation>Tu partida está intacta. Los detalles están en {path}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>Another program has put a save in its place that lacks some of your play. Whichever you choose, the other is kept in the backups folder.</source>
      <translation>Otro programa ha puesto en su lugar una partida a la que le falta parte de lo que has jugado. Elijas la que elijas, la otra se guarda en la carpeta de copias de seguridad.</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>Bring mine back</source>
      <translation>Recuperar la mía</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>Carry on with a new key</source>
      <translation>Seguir con clave nueva</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>Checking the backup</source>
      <translation>Comprobando la copia</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>Go back to an older save?</source>
      <translation>¿Volver a una partida anterior?</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>It replaces your save, which is backed up first.</source>
      <translation>Sustituye tu partida, de la que antes se hace copia.</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>It was damaged, and has been mended with nothing lost.</source>
      <translation>Estaba dañada y se ha reparado sin perder nada.</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>Keep this one</source>
      <translation>Quedarme con esta</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>Open the save's folder</source>
      <translation>Abrir la carpeta</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>Part of your save is damaged. It can be rebuilt from its log and its backups.</source>
      <translation>Parte de tu partida está dañada. Puede reconstruirse con su registro y sus copias.</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>Repairing your save</source>
      <translation>Reparando tu partida</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>Restore</source>
      <translation>Restaurar</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>Restore anyway</source>
      <translation>Restaurar igualmente</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>Restore {name}?</source>
      <translation>¿Restaurar {name}?</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>Restoring takes you back. Your save would be kept in the backups folder.</source>
      <translation>Al restaurar, retrocedes. Tu partida se guardaría en la carpeta de copias.</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>The backup is restored.</source>
      <translation>La copia se ha restaurado.</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>The save that it replaced is in the backups folder.</source>
      <translation>La partida que ha reemplazado está en la carpeta de copias.</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>Use the older save</source>
      <translation>Usar la partida anterior</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>You had</source>
      <translation>Tenías</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>You have now</source>
      <translation>Ahora tienes</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>You would have</source>
      <translation>Tendrías</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>Your key file is missing, or does not fit this save. Your library is safe. Restore a backup to get the key back, or carry on with a new one: the log notes the change.</source>
      <translation>Tu archivo de clave falta o no es de esta partida. Tu biblioteca está a salvo. Restaura una copia para recuperar la clave, o sigue con una nueva: el registro anota el cambio.</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>Your save is damaged or missing, and this is the most that can be rescued. Nothing has been changed. If you keep a newer backup elsewhere, restore that instead.</source>
      <translation>Tu partida está dañada o no aparece, y esto es todo lo que se puede rescatar. No se ha cambiado nada. Si guardas una copia más reciente en otro sitio, restaura esa.</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>Your save is further ahead</source>
      <translation>Tu partida va más adelante</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>Your save needs attention</source>
      <translation>Tu partida necesita atención</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/mender.py" />
      <source>Your save was replaced</source>
      <translation>Tu partida ha sido reemplazada</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/passphrase_sheet.py" />
      <source>Passphrase</source>
      <translation>Contraseña</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/passphrase_sheet.py" />
      <source>The same again</source>
      <translation>Repítela</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/rescue_window.py" />
      <source>It has to be checked once, as it is from an earlier version.</source>
      <translation>Hay que comprobarla una vez, porque es de una versión anterior.</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/rescue_window.py" />
      <source>It is damaged or missing, and has been left untouched.</source>
      <translation>Está dañada o no aparece, y no se ha tocado.</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/rescue_window.py" />
      <source>Updating your save</source>
      <translation>Actualizando tu partida</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/rescue_window.py" />
      <source>Your save could not be opened</source>
      <translation>No se pudo abrir tu partida</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/setback_sheet.py" />
      <source>Games</source>
      <translation>Juegos</translation>
    </message>
    <message>
      <location filename="../../app/ui/saves/setback_sheet.py" />
      <source>Last played</source>
      <translation>Última vez</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/devices.py" />
      <source>Tabs</source>
      <translation>Pestañas</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/inbox.py" />
      <source>A link has arrived. It will open after this battle.</source>
      <translation>Ha llegado un enlace. Se abrirá tras este combate.</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/inbox.py" />
      <source>A link has arrived. It will open when you leave the table.</source>
      <translation>Ha llegado un enlace. Se abrirá cuando dejes la mesa.</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/inbox.py" />
      <source>An unsigned guest's try {number} · it pays nothing</source>
      <translation>Intento {number} de un invitado, sin firma · no da premio</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/inbox.py" />
      <source>That picture has no Gamr QR code that can be read.</source>
      <translation>Esa imagen no tiene un código QR de Gamr legible.</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/launch.py" />
      <source>There is no display to open on: “gamr --help” lists the commands.</source>
      <translation>No hay pantalla donde abrir: «gamr --help» lista los comandos.</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/single_instance.py" />
      <source>Gamr is already open on this save but does not answer: close it first.</source>
      <translation>Gamr ya tiene abierta esta partida, pero no responde: ciérralo antes.</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/tip_bar.py" />
      <source>Got it</source>
      <translation>Entendido</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/tip_bar.py" />
      <source>No more tips</source>
      <translation>Sin consejos</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/tips.py" />
      <source>Describe a game of your own, and the Forge makes it a card. The first is free.</source>
      <translation>Describe tu propio juego y la Forja lo hará carta. La primera es gratis.</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/tips.py" />
      <source>Each genre beats two others. Read the tracks, and hunt with the advantage.</source>
      <translation>Cada género vence a otros dos. Lee las huellas y caza cuando tengas ventaja.</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/tips.py" />
      <source>Have a look</source>
      <translation>Ver</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/tips.py" />
      <source>In team battles genre counts for less, and each game has a quirk. Keys 5 to 7 switch in a teammate.</source>
      <translation>Por equipos el género pesa menos, y cada juego tiene un rasgo. Las teclas 5 a 7 sacan a un compañero.</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/tips.py" />
      <source>In team battles genre counts for less, and each game has a quirk. Select a teammate to switch.</source>
      <translation>Por equipos el género pesa menos, y cada juego tiene un rasgo. Elige a un compañero para sacarlo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/tips.py" />
      <source>Pick a move with 1 to 4. The stronger it is, the more often it misses.</source>
      <translation>Elige un movimiento con 1 a 4. Cuanto más fuerte, más falla.</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/tips.py" />
      <source>Pick a move. The stronger it is, the more often it misses.</source>
      <translation>Elige un movimiento. Cuanto más fuerte, más falla.</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/tips.py" />
      <source>Pick a numbered stop, and follow the dots to the boss on the right.</source>
      <translation>Elige una parada numerada y sigue los puntos hasta el jefe, a la derecha.</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/tips.py" />
      <source>Pick a ringed stop, and follow the dots to the boss on the right.</source>
      <translation>Elige una parada con aro y sigue los puntos hasta el jefe, a la derecha.</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/tips.py" />
      <source>Ready for more? A Playthrough pays gold, XP and a new game, win or lose.</source>
      <translation>¿Quieres más? Una Travesía da oro, XP y un juego nuevo, ganes o pierdas.</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/tips.py" />
      <source>Send it</source>
      <translation>Enviar</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/tips.py" />
      <source>You have reached some goals. Their gold is on the shelf, with the next three.</source>
      <translation>Has cumplido metas. Su oro está en el estante, junto a las tres siguientes.</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/tips.py" />
      <source>{name} is down. A rest at a save point, the blue disk, revives it.</source>
      <translation>{name} ha caído. Revive al descansar en un punto de guardado, el disquete azul.</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/tips.py" />
      <source>{name} suits these tracks better. Pick a card in your hand to send it.</source>
      <translation>{name} va mejor con estas huellas. Elige una carta de tu mano para enviarla.</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/top_bar.py" />
      <source>Back (Esc)</source>
      <translation>Atrás (Esc)</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/top_bar.py" />
      <source>Gold is waiting to be claimed (Ctrl+1)</source>
      <translation>Hay oro por reclamar (Ctrl+1)</translation>
    </message>
    <message>
      <location filename="../../app/ui/shell/top_bar.py" />
      <source>Shelf</source>
      <translation>Estante</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/calendar.py" />
      <source>Earlier month</source>
      <translation>Mes anterior</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/calendar.py" />
      <source>Later month</source>
      <translation>Mes siguiente</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/calendar.py" />
      <source>{day}, done</source>
      <translation>{day}, hecho</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/calendar.py" />
      <source>{day}, in progress</source>
      <translation>{day}, en curso</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/calendar.py" />
      <source>{day}, lost</source>
      <translation>{day}, perdido</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/celebration.py" />
      <source>A new finish</source>
      <translation>Un nuevo acabado</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/celebration.py" />
      <source>{name} joins your library!</source>
      <translation>¡{name} se une a tu biblioteca!</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/evolution.py" />
      <source>{name} evolves to stage {stage}!</source>
      <translation>¡{name} evoluciona a la fase {stage}!</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/key_seal.py" />
      <source>Someone else is using a name like yours. Their seal is not your seal.</source>
      <translation>Otra persona usa un nombre como el tuyo. Su sello no es el tuyo.</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/key_seal.py" />
      <source>You already know {name} by another seal. This new key may be someone else.</source>
      <translation>Ya conoces a {name} con otro sello. Esta clave nueva puede ser de otra persona.</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/key_seal.py" />
      <source>You had these words first, as {card}.</source>
      <translation>Tú tuviste antes estas palabras, como {card}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/key_seal.py" />
      <source>{name} had these words first, as {card}.</source>
      <translation>{name} tuvo antes estas palabras, como {card}.</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/matchup.py" />
      <source>Even match</source>
      <translation>Igualados</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/matchup.py" />
      <source>Your advantage</source>
      <translation>Tienes ventaja</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/perks.py" />
      <source>For one fight</source>
      <translation>Para un combate</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/perks.py" />
      <source>Glitch</source>
      <translation>Fallo</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/perks.py" />
      <source>New Game+</source>
      <translation>Nueva partida+</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/perks.py" />
      <source>New Game+ {plus} ribbon</source>
      <translation>Escarapela de Nueva partida+ {plus}</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/perks.py" />
      <source>Playthrough ribbon</source>
      <translation>Escarapela de la Travesía</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/perks.py" />
      <source>Power-up</source>
      <translation>Potenciador</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/perks.py" />
      <source>Rare power-up</source>
      <translation>Potenciador raro</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/quirks.py" />
      <source>Bond, for whoever leads: {bond}</source>
      <translation>Vínculo, para quien esté en juego: {bond}</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/quirks.py" />
      <source>Each quirk has a family. Three of one family make a bond: a bonus for whoever is fighting.</source>
      <translation>Cada rasgo tiene una familia. Tres de la misma forman un vínculo: una ventaja para quien luche.</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/quirks.py" />
      <source>League quirk</source>
      <translation>Rasgo de Liga</translation>
    </message>
    <message>
      <location filename="../../app/ui/widgets/quirks.py" />
      <source>One more “{family}” quirk makes a bond: {bond}</source>
      <translation>Otro rasgo de «{family}» forma un vínculo: {bond}</translation>
    </message>
    <message>
      <location filename="../../app/verify/checkpoint.py" />
      <source>It holds no player.</source>
      <translation>No contiene ningún jugador.</translation>
    </message>
    <message>
      <location filename="../../app/verify/checkpoint.py" />
      <source>It is not an action that this version of Gamr knows.</source>
      <translation>No es una acción que conozca esta versión de Gamr.</translation>
    </message>
    <message>
      <location filename="../../app/verify/duels.py" />
      <source>A player's signature on that duel does not hold.</source>
      <translation>La firma de un jugador en ese duelo no es válida.</translation>
    </message>
    <message>
      <location filename="../../app/verify/entries.py" />
      <source>A new save begins.</source>
      <translation>Empieza una partida nueva.</translation>
    </message>
    <message>
      <location filename="../../app/verify/entries.py" />
      <source>The log was damaged, so the save goes on from this checkpoint.</source>
      <translation>El registro estaba dañado, así que la partida sigue desde este punto de control.</translation>
    </message>
    <message>
      <location filename="../../app/verify/links.py" />
      <source>A Classic challenge has one fighter.</source>
      <translation>Un desafío clásico tiene un solo luchador.</translation>
    </message>
    <message>
      <location filename="../../app/verify/links.py" />
      <source>That link holds something that no version of the rules made.</source>
      <translation>Ese enlace contiene algo que ninguna versión de las reglas creó.</translation>
    </message>
    <message>
      <location filename="../../app/verify/log.py" />
      <source>A log must open with its beginning.</source>
      <translation>Un registro debe abrirse con su comienzo.</translation>
    </message>
    <message>
      <location filename="../../app/verify/log.py" />
      <source>Events {first} to {last} could not be checked. The library was taken as it stood at a signed checkpoint, event {seq}.</source>
      <translation>No se han podido comprobar los eventos del {first} al {last}. La biblioteca se ha tomado tal como estaba en un punto de control firmado, el evento {seq}.</translation>
    </message>
    <message>
      <location filename="../../app/verify/log.py" />
      <source>The file {name} is too large to be a log: the limit is 2 GiB, and 64 MiB for a line.</source>
      <translation>El archivo {name} es demasiado grande para ser un registro: el límite es de 2 GiB, y de 64 MiB por línea.</translation>
    </message>
    <message>
      <location filename="../../app/verify/log.py" />
      <source>The library was taken as it stood at a signed checkpoint, event {seq}.</source>
      <translation>La biblioteca se ha tomado tal como estaba en un punto de control firmado, el evento {seq}.</translation>
    </message>
    <message>
      <location filename="../../app/verify/log.py" />
      <source>The log has no events.</source>
      <translation>El registro no tiene eventos.</translation>
    </message>
    <message>
      <location filename="../../app/verify/log.py" />
      <source>The rules give another result.</source>
      <translation>Las reglas dan otro resultado.</translation>
    </message>
    <message>
      <location filename="../../app/verify/originals.py" />
      <source>The creator's signature on that card does not hold.</source>
      <translation>La firma del creador de esa carta no es válida.</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>A building site with an ape problem</source>
      <translation>Una obra con un problema de simios</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>A conscience and two rubber stamps</source>
      <translation>Una conciencia y dos sellos de goma</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>A day at the fair runs aeons late</source>
      <translation>Un día de feria que se alarga milenios</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>A hat shop with a war attached</source>
      <translation>Una sombrerería con guerra incluida</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>A life story told in sock drawers</source>
      <translation>Una vida contada en cajones de calcetines</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>A long way home, in formation</source>
      <translation>Un largo regreso a casa, en formación</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>A new cave, the same fatal greed</source>
      <translation>Otra cueva, la misma codicia fatal</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>A perfect plan, and then you roll a one</source>
      <translation>Un plan perfecto, y entonces sacas un uno</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>A road trip spoiled by fungus</source>
      <translation>Un viaje que echaron a perder los hongos</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>A second job, with better shoulder pads</source>
      <translation>Un segundo empleo, con mejores hombreras</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>A ski holiday with explosives</source>
      <translation>Vacaciones de esquí con explosivos</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>A whole solar system on a deadline</source>
      <translation>Todo un sistema solar a contrarreloj</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>All is well, apart from the fires</source>
      <translation>Todo en orden, salvo los incendios</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>An epic that fits in a coat pocket</source>
      <translation>Una epopeya que cabe en el bolsillo</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>An identity crisis on the sea floor</source>
      <translation>Crisis de identidad en el fondo del mar</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Archaeology at cannon point</source>
      <translation>Arqueología a punta de cañón</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Architecture that would fail geometry</source>
      <translation>Arquitectura que suspendería geometría</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Artillery for the spineless</source>
      <translation>Artillería para invertebrados</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Beards, bugs and no safety inspector</source>
      <translation>Barbas, bichos y ni un inspector de trabajo</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Beat the boss, borrow his tools</source>
      <translation>Vence al jefe y quédate sus herramientas</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Big shoes, bigger plot</source>
      <translation>Zapatos grandes, trama aún mayor</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Bring five friends and graph paper</source>
      <translation>Trae cinco amigos y papel cuadriculado</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Built in a day, if you skip lunch</source>
      <translation>Se hace en un día, si no paras a comer</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Bullets wait politely while you think</source>
      <translation>Las balas esperan, educadas, a que pienses</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Came with a map editor, left a genre</source>
      <translation>Trajo un editor de mapas y dejó un género</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Cannot fly, can be forked</source>
      <translation>No vuela, pero su código es libre</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Chess, where the pawns eat buildings</source>
      <translation>Ajedrez con peones que comen edificios</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Chivalry from the garden shed</source>
      <translation>Caballería salida del cobertizo</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Civil engineering, but wobbly</source>
      <translation>Ingeniería de puentes, pero temblorosa</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Cute blobs, cruel chain reactions</source>
      <translation>Gotas adorables, cadenas crueles</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Decades of dispute over one dusty town</source>
      <translation>Décadas de pleito por un pueblo polvoriento</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Defend the suburbs with a water pistol</source>
      <translation>Defiende el barrio con una pistola de agua</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Dig a hole, then avoid it</source>
      <translation>Cava un hoyo y procura no caer en él</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Divinity is mostly landscaping</source>
      <translation>Ser dios es, sobre todo, mover tierra</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Do not get attached to the rookies</source>
      <translation>No te encariñes con los novatos</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Doubles your commute</source>
      <translation>Duplica tu viaje al trabajo</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Every mistake undone, except one</source>
      <translation>Todo error se deshace, menos uno</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Every polygon wants you gone</source>
      <translation>Cada polígono quiere que te vayas</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Everyone wants roads, nobody wants tax</source>
      <translation>Todos quieren calles, nadie quiere impuestos</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Fall into a good book, stay there</source>
      <translation>Métete en un buen libro y no salgas</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Fine china, frequently smashed</source>
      <translation>Porcelana fina que se rompe a menudo</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Five years of evenings, given away</source>
      <translation>Cinco años de tardes, de regalo</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Forecast: fog, with spells of guilt</source>
      <translation>Pronóstico: niebla con intervalos de culpa</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Four friends, one sofa, no trust</source>
      <translation>Cuatro amigos, un sofá, cero confianza</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Four heroes, turning in right angles</source>
      <translation>Cuatro héroes que giran en ángulo recto</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Free to share, too fast to follow</source>
      <translation>Libre de compartir, imposible de seguir</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>From pottery to orbit by sunrise</source>
      <translation>De la alfarería a la órbita antes del alba</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Gardening as home defence</source>
      <translation>La jardinería como defensa del hogar</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Generator repair under some pressure</source>
      <translation>Reparar generadores con cierta presión</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Getting lost, perfected</source>
      <translation>El arte de perderse</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Grand house, baffling locksmith</source>
      <translation>Gran casa, cerrajero incomprensible</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Gravity, served in small portions</source>
      <translation>Gravedad servida en raciones pequeñas</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Hard to time a jump through tears</source>
      <translation>Cuesta calcular el salto entre lágrimas</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Have you tried being nice to it?</source>
      <translation>¿Has probado a tratarlo bien?</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Heists, once the homework is done</source>
      <translation>Atracos, pero después de los deberes</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Heroes are a workplace hazard</source>
      <translation>Los héroes son un riesgo laboral</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>History, and always short of wood</source>
      <translation>La historia, siempre escasa de madera</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Housework for the terrified</source>
      <translation>Tareas del hogar para miedosos</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>If only you could pull</source>
      <translation>Ojalá se pudiera tirar de las cajas</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>If the rules are in the way, push them</source>
      <translation>Si las reglas estorban, empújalas</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>It was only meant to be one conveyor</source>
      <translation>Solo iba a ser una cinta transportadora</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Jewellery, falling in threes</source>
      <translation>Joyas que caen de tres en tres</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Just popping out for a plumbing part</source>
      <translation>Salgo un momento por un repuesto</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Keep the hamster out of the kitchen</source>
      <translation>Que el hámster no entre en la cocina</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Kick enough hens and you grow horns</source>
      <translation>Si pateas muchas gallinas, te salen cuernos</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Late for work, and it gets worse</source>
      <translation>Llegas tarde al trabajo, y la cosa empeora</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Lean on every wall, just in case</source>
      <translation>Empuja todas las paredes, por si acaso</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Learning by dying</source>
      <translation>Muriendo se aprende</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Leave home at ten with a pet and a cap</source>
      <translation>Vete de casa a los diez, con mascota y gorra</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Let it get closer for a better portrait</source>
      <translation>Deja que se acerque: saldrá mejor el retrato</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Litter picking, with company</source>
      <translation>Recoger papeles, en compañía</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Livestock that bounces over the fence</source>
      <translation>Ganado que salta la cerca a botes</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Lose an argument with your own tie</source>
      <translation>Pierde una discusión con tu corbata</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Lovely beach, hostile staff</source>
      <translation>Playa preciosa, personal hostil</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Lovely scenery, if you ever see it</source>
      <translation>Bonito paisaje, si llegas a verlo</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Middle management at a cliff edge</source>
      <translation>Mandos intermedios al borde del abismo</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Mind the worm while you harvest</source>
      <translation>Ojo con el gusano mientras cosechas</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Miss once and the dog will never forget</source>
      <translation>Falla una vez y el perro no lo olvidará</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Missed four times at seventy percent</source>
      <translation>Cuatro fallos seguidos al setenta por ciento</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Never the bend that you need</source>
      <translation>Nunca sale el codo que necesitas</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>No arms, no legs, no mercy</source>
      <translation>Sin brazos, sin piernas, sin piedad</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>No crate left unbroken</source>
      <translation>No quedará caja sobre caja</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Nobody in town gives a straight answer</source>
      <translation>En este pueblo nadie responde sin rodeos</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>One engineer, far too many limbs</source>
      <translation>Un ingeniero, demasiadas extremidades</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>One hot seat, one lost weekend</source>
      <translation>Una silla por turnos, un fin de semana menos</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>One hour, and the floor is all spikes</source>
      <translation>Una hora, y el suelo es todo pinchos</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>One more go, several years ago</source>
      <translation>La última y lo dejo, dijiste hace años</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>One more run for slightly better boots</source>
      <translation>Otra vuelta, por unas botas algo mejores</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>One signal away from perfection</source>
      <translation>A una señal de la perfección</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Overthrow an empire with a radiator</source>
      <translation>Derroca un imperio con un radiador</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Panic bricklaying between volleys</source>
      <translation>Albañilería de urgencia entre andanadas</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Philosophy class, with lasers</source>
      <translation>Clase de filosofía, con láseres</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Please do jump into the paintings</source>
      <translation>Se ruega saltar dentro de los cuadros</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Price fixing for the whole family</source>
      <translation>Amañar precios, para toda la familia</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Pure logic, then a coin toss</source>
      <translation>Pura lógica, y luego a cara o cruz</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Runs on anything, runs from nothing</source>
      <translation>Corre en todo y no huye de nada</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Rural Spain and a very tidy briefcase</source>
      <translation>La España rural y un maletín muy ordenado</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Save the realm, one blob at a time</source>
      <translation>Salva el reino, de gota en gota</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Save the world, then phone home</source>
      <translation>Salva el mundo y luego llama a casa</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Sheer luck, with a full orchestra</source>
      <translation>Pura suerte, con toda una orquesta</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Should have packed more batteries</source>
      <translation>Debiste traer más pilas</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Six heroes, and nobody on the cart</source>
      <translation>Seis héroes y nadie junto a la carga</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Sixteen kilobytes, most of them teeth</source>
      <translation>Dieciséis kilobytes, casi todos de dientes</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Slain by a capital letter, again</source>
      <translation>Otra vez te ha matado una mayúscula</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Small guest, large appetites</source>
      <translation>Invitada pequeña, apetitos grandes</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Small, purple and bad news for sheep</source>
      <translation>Pequeño, morado y terror de las ovejas</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Someone is running with scissors</source>
      <translation>Alguien anda corriendo con tijeras</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Soon you will see lines everywhere</source>
      <translation>Pronto verás líneas por todas partes</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Sports day, with shrapnel</source>
      <translation>Jornada deportiva, con metralla</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Staff recruitment on a galactic scale</source>
      <translation>Selección de personal a escala galáctica</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Such a good castle, they used both sides</source>
      <translation>Tan buen castillo que lo usaron del revés</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Suspiciously cheerful warfare</source>
      <translation>Una guerra sospechosamente alegre</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Ten thousand ways to regret a snack</source>
      <translation>Diez mil formas de lamentar un bocado</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>That beep is getting closer</source>
      <translation>Ese pitido suena cada vez más cerca</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>The answer is usually more tanks</source>
      <translation>La respuesta suele ser más tanques</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>The backpack answers back</source>
      <translation>La mochila es respondona</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>The blockbuster that you had to reload</source>
      <translation>El taquillazo que había que recargar</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>The catch of the day is looking at you</source>
      <translation>La pesca del día te está mirando</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>The computer has notes on your species</source>
      <translation>La computadora opina sobre tu especie</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>The dragons can wait, there is cheese</source>
      <translation>Los dragones pueden esperar: hay queso</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>The final boss is your own conduct</source>
      <translation>El jefe final es tu propia conducta</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>The first draft fights back</source>
      <translation>El primer borrador contraataca</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>The horizon goes right over your head</source>
      <translation>El horizonte te pasa por encima</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>The long one is coming, surely</source>
      <translation>La larga está al caer, seguro</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>The most gripping insurance claim</source>
      <translation>El parte de seguros más apasionante</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>The most heavily armed breakfast</source>
      <translation>El desayuno mejor armado</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>The night shift in a very fine coat</source>
      <translation>El turno de noche, con un abrigo estupendo</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>The real enemy is your heir</source>
      <translation>El verdadero enemigo es tu heredero</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>The shortest way is through the wall</source>
      <translation>El camino más corto cruza la pared</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>The worst job in family dining</source>
      <translation>El peor empleo de la hostelería familiar</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>There was another side to it all along</source>
      <translation>Resulta que todo tenía otra cara</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Three discs, one impractical sword</source>
      <translation>Tres discos y una espada poco práctica</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Three friends and one important tree</source>
      <translation>Tres amigos y un árbol importante</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Three species, five clicks a second</source>
      <translation>Tres especies, cinco clics por segundo</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Tiny bug, enormous basement</source>
      <translation>Bicho diminuto, sótano enorme</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Turns foes into fruit, with soap</source>
      <translation>Convierte enemigos en fruta, con jabón</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Twenty caverns, no pixel to spare</source>
      <translation>Veinte cavernas y ni un píxel de margen</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Twenty minutes of reptile hopping</source>
      <translation>Veinte minutos saltando reptiles</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Twice the testing, plus a potato</source>
      <translation>El doble de pruebas, más una patata</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Two eyes and a box of matches</source>
      <translation>Dos ojos y una caja de cerillas</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Up is a matter of opinion</source>
      <translation>Arriba es cuestión de opiniones</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Uphill all the way, and kind about it</source>
      <translation>Todo cuesta arriba, pero con cariño</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Urgent search, paused for cards</source>
      <translation>Búsqueda urgente, en pausa por unas cartas</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Utopia has sprung a leak</source>
      <translation>La utopía tiene goteras</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Very little plumbing gets done</source>
      <translation>De fontanería, más bien poco</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>War, drawn with one green pencil</source>
      <translation>La guerra, dibujada con un lápiz verde</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Why take the stairs? You have rockets</source>
      <translation>¿Para qué escaleras, si tienes cohetes?</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>World conquest, source included</source>
      <translation>Conquista mundial, con el código incluido</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Your best friend weighs forty tons</source>
      <translation>Tu mejor amigo pesa cuarenta toneladas</translation>
    </message>
    <message>
      <location filename="../../resources/dex/dex-1.json" />
      <source>Your best weapon is a cupboard</source>
      <translation>Tu mejor arma es un armario</translation>
    </message>
    <message>
      <location filename="../../resources/look/arcade/code-lock.json" />
      <source>The lock holds</source>
      <translation>El candado resiste</translation>
    </message>
    <message>
      <location filename="../../resources/look/arcade/code-lock.json" />
      <source>Unlocked</source>
      <translation>Abierto</translation>
    </message>
    <message>
      <location filename="../../resources/look/arcade/guest.json" />
      <source>Game over</source>
      <translation>Fin del juego</translation>
    </message>
    <message>
      <location filename="../../resources/look/arcade/guest.json" />
      <source>Well played</source>
      <translation>Bien jugado</translation>
    </message>
    <message>
      <location filename="../../resources/look/arcade/lucky-hand.json" />
      <source>The dice were cold</source>
      <translation>Dados fríos</translation>
    </message>
    <message>
      <location filename="../../resources/look/arcade/lucky-hand.json" />
      <source>The table is yours</source>
      <translation>La mesa es tuya</translation>
    </message>
    <message>
      <location filename="../../resources/look/arcade/market-day.json" />
      <source>A fine bargain</source>
      <translation>Un buen negocio</translation>
    </message>
    <message>
      <location filename="../../resources/look/arcade/market-day.json" />
      <source>Packing up</source>
      <translation>A recoger</translation>
    </message>
    <message>
      <location filename="../../resources/look/arcade/maze-runner.json" />
      <source>Daylight!</source>
      <translation>¡Luz del día!</translation>
    </message>
    <message>
      <location filename="../../resources/look/arcade/maze-runner.json" />
      <source>Lost in the dark</source>
      <translation>Sin salida a oscuras</translation>
    </message>
    <message>
      <location filename="../../resources/look/arcade/shared-well.json" />
      <source>A dry season</source>
      <translation>Año de sequía</translation>
    </message>
    <message>
      <location filename="../../resources/look/arcade/shared-well.json" />
      <source>A full bucket</source>
      <translation>Cubo lleno</translation>
    </message>
    <message>
      <location filename="../../resources/look/arcade/tower-builder.json" />
      <source>Down it came</source>
      <translation>Se vino abajo</translation>
    </message>
    <message>
      <location filename="../../resources/look/arcade/tower-builder.json" />
      <source>Topped out!</source>
      <translation>¡Coronada!</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Abacus {blow}</source>
      <translation>{blow} del ábaco</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Airship {blow}</source>
      <translation>{blow} del dirigible</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Alien {blow}</source>
      <translation>{blow} alienígena</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Alphabet {blow}</source>
      <translation>{blow} del alfabeto</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Ambulance {blow}</source>
      <translation>{blow} de ambulancia</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Ammo {blow}</source>
      <translation>{blow} de munición</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Anchor {blow}</source>
      <translation>{blow} del ancla</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Antenna {blow}</source>
      <translation>{blow} de antena</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Anvil {blow}</source>
      <translation>{blow} del yunque</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Apple {blow}</source>
      <translation>{blow} de manzana</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Armour {blow}</source>
      <translation>{blow} de armadura</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Atom {blow}</source>
      <translation>{blow} del átomo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Axe {blow}</source>
      <translation>{blow} del hacha</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Baby {blow}</source>
      <translation>{blow} de bebé</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Backpack {blow}</source>
      <translation>{blow} de mochila</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Badge {blow}</source>
      <translation>{blow} de la placa</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Balloon {blow}</source>
      <translation>{blow} del globo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bandage {blow}</source>
      <translation>{blow} del vendaje</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bank {blow}</source>
      <translation>{blow} del banco</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Barn {blow}</source>
      <translation>{blow} del granero</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Barrel {blow}</source>
      <translation>{blow} del barril</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Baseball {blow}</source>
      <translation>{blow} de béisbol</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Basket {blow}</source>
      <translation>{blow} de la cesta</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Basketball {blow}</source>
      <translation>{blow} de baloncesto</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bat {blow}</source>
      <translation>{blow} del murciélago</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bath {blow}</source>
      <translation>{blow} de bañera</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Battery {blow}</source>
      <translation>{blow} de la pila</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Beach {blow}</source>
      <translation>{blow} de playa</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bear {blow}</source>
      <translation>{blow} del oso</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bed {blow}</source>
      <translation>{blow} de la cama</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bee {blow}</source>
      <translation>{blow} de abeja</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Beer {blow}</source>
      <translation>{blow} de cerveza</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Beetle {blow}</source>
      <translation>{blow} del escarabajo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bell {blow}</source>
      <translation>{blow} de campana</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bicycle {blow}</source>
      <translation>{blow} de bicicleta</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Billiard {blow}</source>
      <translation>{blow} de billar</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bin {blow}</source>
      <translation>{blow} de basura</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Binoculars {blow}</source>
      <translation>{blow} de prismáticos</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Biohazard {blow}</source>
      <translation>{blow} de contagio</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bird {blow}</source>
      <translation>{blow} del pájaro</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bishop {blow}</source>
      <translation>{blow} del alfil</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Blast {blow}</source>
      <translation>{blow} de dinamita</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Block {blow}</source>
      <translation>{blow} del bloque</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Boat {blow}</source>
      <translation>{blow} del bote</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bomb {blow}</source>
      <translation>{blow} de bomba</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bone {blow}</source>
      <translation>{blow} de hueso</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Book {blow}</source>
      <translation>{blow} del libro</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Boomerang {blow}</source>
      <translation>{blow} del bumerán</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bottle {blow}</source>
      <translation>{blow} de botella</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bow {blow}</source>
      <translation>{blow} del arco</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bowl {blow}</source>
      <translation>{blow} del cuenco</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bowling {blow}</source>
      <translation>{blow} de bolos</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Box {blow}</source>
      <translation>{blow} de la caja</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Boxing {blow}</source>
      <translation>{blow} de boxeo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Brain {blow}</source>
      <translation>{blow} cerebral</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bread {blow}</source>
      <translation>{blow} de pan</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Brick {blow}</source>
      <translation>{blow} de ladrillo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bridge {blow}</source>
      <translation>{blow} del puente</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Briefcase {blow}</source>
      <translation>{blow} del maletín</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Broom {blow}</source>
      <translation>{blow} de escoba</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Brush {blow}</source>
      <translation>{blow} del pincel</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bubble {blow}</source>
      <translation>{blow} de burbujas</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bucket {blow}</source>
      <translation>{blow} del balde</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bugle {blow}</source>
      <translation>{blow} de corneta</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bulb {blow}</source>
      <translation>{blow} de bombilla</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bulldozer {blow}</source>
      <translation>{blow} de topadora</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bullet {blow}</source>
      <translation>{blow} de bala</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Burger {blow}</source>
      <translation>{blow} de hamburguesa</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Bus {blow}</source>
      <translation>{blow} del autobús</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Butterfly {blow}</source>
      <translation>{blow} de mariposa</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Cabin {blow}</source>
      <translation>{blow} de la cabaña</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Cactus {blow}</source>
      <translation>{blow} del cactus</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Cake {blow}</source>
      <translation>{blow} de pastel</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Calculator {blow}</source>
      <translation>{blow} de calculadora</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Camcorder {blow}</source>
      <translation>{blow} de videocámara</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Camera {blow}</source>
      <translation>{blow} de cámara</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Campfire {blow}</source>
      <translation>{blow} de hoguera</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Candle {blow}</source>
      <translation>{blow} de la vela</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Candy {blow}</source>
      <translation>{blow} de caramelo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Car {blow}</source>
      <translation>{blow} del coche</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Caravan {blow}</source>
      <translation>{blow} de caravana</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Card {blow}</source>
      <translation>{blow} del naipe</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Carrot {blow}</source>
      <translation>{blow} de zanahoria</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Cart {blow}</source>
      <translation>{blow} del carrito</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Casino {blow}</source>
      <translation>{blow} de casino</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Castle {blow}</source>
      <translation>{blow} del castillo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Cat {blow}</source>
      <translation>{blow} del gato</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Cctv {blow}</source>
      <translation>{blow} de vigilancia</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Chain {blow}</source>
      <translation>{blow} de cadenas</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Chair {blow}</source>
      <translation>{blow} de la silla</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Cheese {blow}</source>
      <translation>{blow} de queso</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Chef {blow}</source>
      <translation>{blow} del chef</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Cherry {blow}</source>
      <translation>{blow} de cereza</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Chessboard {blow}</source>
      <translation>{blow} del tablero</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Chevron {blow}</source>
      <translation>{blow} del galón</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Chilli {blow}</source>
      <translation>{blow} picante</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Chip {blow}</source>
      <translation>{blow} del chip</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Church {blow}</source>
      <translation>{blow} de la iglesia</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Circle {blow}</source>
      <translation>{blow} circular</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>City {blow}</source>
      <translation>{blow} de la ciudad</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Clock {blow}</source>
      <translation>{blow} del reloj</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Cloud {blow}</source>
      <translation>{blow} de la nube</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Clover {blow}</source>
      <translation>{blow} del trébol</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Cocktail {blow}</source>
      <translation>{blow} de cóctel</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Coffee {blow}</source>
      <translation>{blow} de café</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Coffin {blow}</source>
      <translation>{blow} del ataúd</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Coin {blow}</source>
      <translation>{blow} de monedas</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Comet {blow}</source>
      <translation>{blow} del cometa</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Compass {blow}</source>
      <translation>{blow} de brújula</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Computer {blow}</source>
      <translation>{blow} digital</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Cone {blow}</source>
      <translation>{blow} del cono</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Cookie {blow}</source>
      <translation>{blow} de galleta</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Corn {blow}</source>
      <translation>{blow} de maíz</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Cow {blow}</source>
      <translation>{blow} de la vaca</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Cowboy {blow}</source>
      <translation>{blow} del vaquero</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Crane {blow}</source>
      <translation>{blow} de la grúa</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Cricket {blow}</source>
      <translation>{blow} de críquet</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Croissant {blow}</source>
      <translation>{blow} de cruasán</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Crossbones {blow}</source>
      <translation>{blow} de tibias</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Crosshair {blow}</source>
      <translation>{blow} de la mira</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Crowd {blow}</source>
      <translation>{blow} de multitudes</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Crown {blow}</source>
      <translation>{blow} de la corona</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Crystal Ball {blow}</source>
      <translation>{blow} del oráculo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Cube {blow}</source>
      <translation>{blow} del cubo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Cupcake {blow}</source>
      <translation>{blow} de magdalena</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Cyborg {blow}</source>
      <translation>{blow} del cíborg</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Dagger {blow}</source>
      <translation>{blow} de la daga</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Dancer {blow}</source>
      <translation>{blow} de baile</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Devil {blow}</source>
      <translation>{blow} del diablo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Dice {blow}</source>
      <translation>{blow} de dados</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Disk {blow}</source>
      <translation>{blow} del disco</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Diver {blow}</source>
      <translation>{blow} del buzo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Dna {blow}</source>
      <translation>{blow} de ADN</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Doctor {blow}</source>
      <translation>{blow} del médico</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Dog {blow}</source>
      <translation>{blow} del perro</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Dolphin {blow}</source>
      <translation>{blow} del delfín</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Donkey {blow}</source>
      <translation>{blow} del burro</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Door {blow}</source>
      <translation>{blow} de la puerta</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Dream {blow}</source>
      <translation>{blow} de ensueño</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Drone {blow}</source>
      <translation>{blow} del dron</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Drumstick {blow}</source>
      <translation>{blow} de muslo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Duck {blow}</source>
      <translation>{blow} del pato</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Duel {blow}</source>
      <translation>{blow} del duelo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Dumbbell {blow}</source>
      <translation>{blow} de pesas</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Ear {blow}</source>
      <translation>{blow} de oreja</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Egg {blow}</source>
      <translation>{blow} del huevo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Elephant {blow}</source>
      <translation>{blow} de elefante</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Elevator {blow}</source>
      <translation>{blow} del ascensor</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Elixir {blow}</source>
      <translation>{blow} de elixir</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Engine {blow}</source>
      <translation>{blow} del motor</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Excavator {blow}</source>
      <translation>{blow} de excavadora</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Eye {blow}</source>
      <translation>{blow} del ojo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Factory {blow}</source>
      <translation>{blow} industrial</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Fairground {blow}</source>
      <translation>{blow} de feria</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Family {blow}</source>
      <translation>{blow} familiar</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Feather {blow}</source>
      <translation>{blow} de plumas</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Fence {blow}</source>
      <translation>{blow} de la valla</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Film {blow}</source>
      <translation>{blow} de película</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Fingerprint {blow}</source>
      <translation>{blow} dactilar</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Finish {blow}</source>
      <translation>{blow} de meta</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Fire {blow}</source>
      <translation>{blow} de fuego</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Firework {blow}</source>
      <translation>{blow} de bengalas</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Fish {blow}</source>
      <translation>{blow} del pez</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Flag {blow}</source>
      <translation>{blow} de bandera</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Flask {blow}</source>
      <translation>{blow} del matraz</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Flower {blow}</source>
      <translation>{blow} floral</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Fog {blow}</source>
      <translation>{blow} de niebla</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Football {blow}</source>
      <translation>{blow} de fútbol</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Footprint {blow}</source>
      <translation>{blow} de la huella</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Forest {blow}</source>
      <translation>{blow} del bosque</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Fork {blow}</source>
      <translation>{blow} del tenedor</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Fountain {blow}</source>
      <translation>{blow} de la fuente</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Fridge {blow}</source>
      <translation>{blow} de nevera</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Fuel {blow}</source>
      <translation>{blow} de gasolina</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Gamepad {blow}</source>
      <translation>{blow} del mando</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Garden {blow}</source>
      <translation>{blow} del jardín</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Gate {blow}</source>
      <translation>{blow} del portón</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Gavel {blow}</source>
      <translation>{blow} del mazo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Gear {blow}</source>
      <translation>{blow} de engranajes</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Gem {blow}</source>
      <translation>{blow} de la gema</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Germ {blow}</source>
      <translation>{blow} viral</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Ghost {blow}</source>
      <translation>{blow} fantasma</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Gift {blow}</source>
      <translation>{blow} de regalo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Glasses {blow}</source>
      <translation>{blow} de las gafas</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Globe {blow}</source>
      <translation>{blow} global</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Gold {blow}</source>
      <translation>{blow} de oro</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Golf {blow}</source>
      <translation>{blow} de golf</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Grape {blow}</source>
      <translation>{blow} de uvas</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Grass {blow}</source>
      <translation>{blow} de hierba</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Grave {blow}</source>
      <translation>{blow} sepulcral</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Grid {blow}</source>
      <translation>{blow} de cuadrícula</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Guitar {blow}</source>
      <translation>{blow} de guitarra</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Hammer {blow}</source>
      <translation>{blow} del martillo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Hand {blow}</source>
      <translation>{blow} de la mano</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Handcuff {blow}</source>
      <translation>{blow} de esposas</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Handshake {blow}</source>
      <translation>{blow} del pacto</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Hard Hat {blow}</source>
      <translation>{blow} de obra</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Hat {blow}</source>
      <translation>{blow} del sombrero</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Hatchet {blow}</source>
      <translation>{blow} de hachuela</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Headphone {blow}</source>
      <translation>{blow} de auriculares</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Heart {blow}</source>
      <translation>{blow} del corazón</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Heartbeat {blow}</source>
      <translation>{blow} del latido</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Heartbreak {blow}</source>
      <translation>{blow} del desamor</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Helicopter {blow}</source>
      <translation>{blow} de helicóptero</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Helm {blow}</source>
      <translation>{blow} del timón</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Helmet {blow}</source>
      <translation>{blow} del casco</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Hexagon {blow}</source>
      <translation>{blow} hexagonal</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Hiker {blow}</source>
      <translation>{blow} del senderista</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Hockey {blow}</source>
      <translation>{blow} de hockey</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Hook {blow}</source>
      <translation>{blow} del garfio</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Horse {blow}</source>
      <translation>{blow} del caballo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Horseshoe {blow}</source>
      <translation>{blow} de herradura</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Hospital {blow}</source>
      <translation>{blow} de hospital</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Hourglass {blow}</source>
      <translation>{blow} de arena</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>House {blow}</source>
      <translation>{blow} de la casa</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Ice Cream {blow}</source>
      <translation>{blow} de helado</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Infinity {blow}</source>
      <translation>{blow} sin fin</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Island {blow}</source>
      <translation>{blow} de la isla</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Jellyfish {blow}</source>
      <translation>{blow} de medusa</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Jigsaw {blow}</source>
      <translation>{blow} del puzle</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Kangaroo {blow}</source>
      <translation>{blow} de canguro</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Karate {blow}</source>
      <translation>{blow} de kárate</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Kart {blow}</source>
      <translation>{blow} del kart</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Kayak {blow}</source>
      <translation>{blow} del kayak</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Kettle {blow}</source>
      <translation>{blow} de tetera</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Key {blow}</source>
      <translation>{blow} de la llave</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>King {blow}</source>
      <translation>{blow} del rey</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Kite {blow}</source>
      <translation>{blow} de la cometa</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Knife {blow}</source>
      <translation>{blow} del cuchillo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Knight {blow}</source>
      <translation>{blow} del caballero</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Koala {blow}</source>
      <translation>{blow} de koala</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Ladder {blow}</source>
      <translation>{blow} de escala</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Ladybird {blow}</source>
      <translation>{blow} de mariquita</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Lamp {blow}</source>
      <translation>{blow} de la lámpara</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Lantern {blow}</source>
      <translation>{blow} del farol</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Lasso {blow}</source>
      <translation>{blow} del lazo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Layer {blow}</source>
      <translation>{blow} por capas</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Leaf {blow}</source>
      <translation>{blow} de hojas</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Lemon {blow}</source>
      <translation>{blow} de limón</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Letter {blow}</source>
      <translation>{blow} postal</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Lighthouse {blow}</source>
      <translation>{blow} del faro</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Lightning {blow}</source>
      <translation>{blow} del rayo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Lock {blow}</source>
      <translation>{blow} del candado</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Mace {blow}</source>
      <translation>{blow} de la maza</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Magnet {blow}</source>
      <translation>{blow} del imán</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Magnifier {blow}</source>
      <translation>{blow} de lupa</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Mansion {blow}</source>
      <translation>{blow} de la mansión</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Map {blow}</source>
      <translation>{blow} del mapa</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Market {blow}</source>
      <translation>{blow} del mercado</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Mask {blow}</source>
      <translation>{blow} de la máscara</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Maze {blow}</source>
      <translation>{blow} del laberinto</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Medal {blow}</source>
      <translation>{blow} de medalla</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Megaphone {blow}</source>
      <translation>{blow} de megáfono</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Melon {blow}</source>
      <translation>{blow} de melón</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Metronome {blow}</source>
      <translation>{blow} del metrónomo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Microphone {blow}</source>
      <translation>{blow} de micrófono</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Microscope {blow}</source>
      <translation>{blow} de microscopio</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Mine {blow}</source>
      <translation>{blow} de la mina</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Mirror {blow}</source>
      <translation>{blow} del espejo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Money {blow}</source>
      <translation>{blow} de billetes</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Moon {blow}</source>
      <translation>{blow} lunar</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Motorbike {blow}</source>
      <translation>{blow} de la moto</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Mountain {blow}</source>
      <translation>{blow} de la montaña</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Muscle {blow}</source>
      <translation>{blow} muscular</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Mushroom {blow}</source>
      <translation>{blow} de setas</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Music {blow}</source>
      <translation>{blow} musical</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Necklace {blow}</source>
      <translation>{blow} del collar</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Network {blow}</source>
      <translation>{blow} en red</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Newspaper {blow}</source>
      <translation>{blow} de prensa</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Night {blow}</source>
      <translation>{blow} de la noche</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Ninja {blow}</source>
      <translation>{blow} ninja</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Noodle {blow}</source>
      <translation>{blow} de fideos</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Nuke {blow}</source>
      <translation>{blow} nuclear</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Number {blow}</source>
      <translation>{blow} de cifras</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Office {blow}</source>
      <translation>{blow} de oficina</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Orbit {blow}</source>
      <translation>{blow} orbital</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Owl {blow}</source>
      <translation>{blow} del búho</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Pagoda {blow}</source>
      <translation>{blow} de la pagoda</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Palette {blow}</source>
      <translation>{blow} de colores</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Palm {blow}</source>
      <translation>{blow} de palmera</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Panda {blow}</source>
      <translation>{blow} del panda</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Parachute {blow}</source>
      <translation>{blow} en paracaídas</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Party {blow}</source>
      <translation>{blow} de fiesta</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Passport {blow}</source>
      <translation>{blow} del pasaporte</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Paw {blow}</source>
      <translation>{blow} de zarpa</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Pawn {blow}</source>
      <translation>{blow} del peón</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Peanut {blow}</source>
      <translation>{blow} de cacahuete</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Pen {blow}</source>
      <translation>{blow} de tinta</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Pencil {blow}</source>
      <translation>{blow} del lápiz</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Penguin {blow}</source>
      <translation>{blow} del pingüino</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Pentagram {blow}</source>
      <translation>{blow} del pentáculo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Phone {blow}</source>
      <translation>{blow} del teléfono</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Piano {blow}</source>
      <translation>{blow} de piano</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Pickaxe {blow}</source>
      <translation>{blow} del pico</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Pig {blow}</source>
      <translation>{blow} del cerdo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Pill {blow}</source>
      <translation>{blow} de píldora</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Pillar {blow}</source>
      <translation>{blow} del pilar</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Pine {blow}</source>
      <translation>{blow} del pino</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Pineapple {blow}</source>
      <translation>{blow} de piña</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Pipe {blow}</source>
      <translation>{blow} de tubería</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Pirate {blow}</source>
      <translation>{blow} pirata</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Pistol {blow}</source>
      <translation>{blow} de pistola</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Pizza {blow}</source>
      <translation>{blow} de pizza</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Plane {blow}</source>
      <translation>{blow} del avión</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Plug {blow}</source>
      <translation>{blow} del enchufe</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Poison {blow}</source>
      <translation>{blow} de veneno</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Popcorn {blow}</source>
      <translation>{blow} de palomitas</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Pot {blow}</source>
      <translation>{blow} de la olla</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Potion {blow}</source>
      <translation>{blow} de poción</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Pretzel {blow}</source>
      <translation>{blow} de pretzel</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Pumpkin {blow}</source>
      <translation>{blow} de calabaza</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Pyramid {blow}</source>
      <translation>{blow} de la pirámide</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Queen {blow}</source>
      <translation>{blow} de la reina</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Question {blow}</source>
      <translation>{blow} del enigma</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Rabbit {blow}</source>
      <translation>{blow} del conejo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Racer {blow}</source>
      <translation>{blow} de carreras</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Radar {blow}</source>
      <translation>{blow} de radar</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Radiation {blow}</source>
      <translation>{blow} de radiación</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Radio Dish {blow}</source>
      <translation>{blow} de parabólica</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Radio {blow}</source>
      <translation>{blow} de radio</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Rain {blow}</source>
      <translation>{blow} de lluvia</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Rainbow {blow}</source>
      <translation>{blow} del arcoíris</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Rat {blow}</source>
      <translation>{blow} de la rata</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Record {blow}</source>
      <translation>{blow} de vinilo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Rewind {blow}</source>
      <translation>{blow} hacia atrás</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Rice {blow}</source>
      <translation>{blow} de arroz</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Ring {blow}</source>
      <translation>{blow} del anillo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Road {blow}</source>
      <translation>{blow} de carretera</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Robot {blow}</source>
      <translation>{blow} del robot</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Rocket {blow}</source>
      <translation>{blow} del cohete</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Rugby {blow}</source>
      <translation>{blow} de rugby</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Ruler {blow}</source>
      <translation>{blow} de la regla</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Runner {blow}</source>
      <translation>{blow} del corredor</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Sack {blow}</source>
      <translation>{blow} del saco</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Safe {blow}</source>
      <translation>{blow} de caja fuerte</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Satellite {blow}</source>
      <translation>{blow} del satélite</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Sausage {blow}</source>
      <translation>{blow} de salchicha</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Saw {blow}</source>
      <translation>{blow} de la sierra</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Saxophone {blow}</source>
      <translation>{blow} de saxofón</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Scale {blow}</source>
      <translation>{blow} de la balanza</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>School {blow}</source>
      <translation>{blow} escolar</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Scissors {blow}</source>
      <translation>{blow} de tijeras</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Screwdriver {blow}</source>
      <translation>{blow} de tornillo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Scroll {blow}</source>
      <translation>{blow} del pergamino</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Seed {blow}</source>
      <translation>{blow} de semillas</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Shark {blow}</source>
      <translation>{blow} del tiburón</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Sheep {blow}</source>
      <translation>{blow} de la oveja</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Shield {blow}</source>
      <translation>{blow} del escudo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Ship {blow}</source>
      <translation>{blow} naval</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Shirt {blow}</source>
      <translation>{blow} de camisa</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Shoe {blow}</source>
      <translation>{blow} del zapato</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Shooting Star {blow}</source>
      <translation>{blow} fugaz</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Shovel {blow}</source>
      <translation>{blow} de la pala</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Shuriken {blow}</source>
      <translation>{blow} de shuriken</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Shuttle {blow}</source>
      <translation>{blow} espacial</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Signpost {blow}</source>
      <translation>{blow} del letrero</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Siren {blow}</source>
      <translation>{blow} de sirena</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Skateboard {blow}</source>
      <translation>{blow} de monopatín</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Ski {blow}</source>
      <translation>{blow} de esquí</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Skull {blow}</source>
      <translation>{blow} de calavera</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Slime {blow}</source>
      <translation>{blow} de baba</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Smile {blow}</source>
      <translation>{blow} sonriente</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Snail {blow}</source>
      <translation>{blow} del caracol</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Snake {blow}</source>
      <translation>{blow} de serpiente</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Snow {blow}</source>
      <translation>{blow} de nieve</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Snowman {blow}</source>
      <translation>{blow} glacial</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Sofa {blow}</source>
      <translation>{blow} del sofá</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Spade {blow}</source>
      <translation>{blow} de picas</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Sparkle {blow}</source>
      <translation>{blow} brillante</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Speaker {blow}</source>
      <translation>{blow} del altavoz</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Spear {blow}</source>
      <translation>{blow} de la lanza</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Speech {blow}</source>
      <translation>{blow} verbal</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Spider {blow}</source>
      <translation>{blow} de araña</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Sprout {blow}</source>
      <translation>{blow} del brote</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Spy {blow}</source>
      <translation>{blow} del espía</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Stadium {blow}</source>
      <translation>{blow} del estadio</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Stair {blow}</source>
      <translation>{blow} de escalera</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Star {blow}</source>
      <translation>{blow} estelar</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Steak {blow}</source>
      <translation>{blow} de filete</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Stethoscope {blow}</source>
      <translation>{blow} del estetoscopio</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Stopwatch {blow}</source>
      <translation>{blow} contrarreloj</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Storm {blow}</source>
      <translation>{blow} de tormenta</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Submarine {blow}</source>
      <translation>{blow} del submarino</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Sun {blow}</source>
      <translation>{blow} solar</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Sunset {blow}</source>
      <translation>{blow} del ocaso</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Surf {blow}</source>
      <translation>{blow} de surf</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Swap {blow}</source>
      <translation>{blow} del trueque</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Swimmer {blow}</source>
      <translation>{blow} del nadador</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Sword {blow}</source>
      <translation>{blow} de la espada</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Syringe {blow}</source>
      <translation>{blow} de jeringa</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Taco {blow}</source>
      <translation>{blow} del taco</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Tank {blow}</source>
      <translation>{blow} del tanque</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Tape {blow}</source>
      <translation>{blow} de la cinta</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Target {blow}</source>
      <translation>{blow} de la diana</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Taxi {blow}</source>
      <translation>{blow} del taxi</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Tea {blow}</source>
      <translation>{blow} de té</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Telescope {blow}</source>
      <translation>{blow} del telescopio</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Television {blow}</source>
      <translation>{blow} de la tele</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Tennis {blow}</source>
      <translation>{blow} de tenis</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Tent {blow}</source>
      <translation>{blow} de campamento</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Theatre {blow}</source>
      <translation>{blow} teatral</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Thermometer {blow}</source>
      <translation>{blow} febril</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Toaster {blow}</source>
      <translation>{blow} de tostadora</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Toolbox {blow}</source>
      <translation>{blow} de herramientas</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Tooth {blow}</source>
      <translation>{blow} dental</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Torch {blow}</source>
      <translation>{blow} de antorcha</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Tornado {blow}</source>
      <translation>{blow} del tornado</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Tortoise {blow}</source>
      <translation>{blow} de tortuga</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Tower {blow}</source>
      <translation>{blow} de la torre</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Tractor {blow}</source>
      <translation>{blow} del tractor</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Train {blow}</source>
      <translation>{blow} del tren</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Tram {blow}</source>
      <translation>{blow} del tranvía</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Treasure {blow}</source>
      <translation>{blow} del tesoro</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Tree {blow}</source>
      <translation>{blow} del árbol</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Triangle {blow}</source>
      <translation>{blow} triangular</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Trophy {blow}</source>
      <translation>{blow} del trofeo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Truck {blow}</source>
      <translation>{blow} del camión</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Trumpet {blow}</source>
      <translation>{blow} de trompeta</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Tsunami {blow}</source>
      <translation>{blow} del tsunami</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Tunnel {blow}</source>
      <translation>{blow} del túnel</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Turkey {blow}</source>
      <translation>{blow} del pavo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Tyre {blow}</source>
      <translation>{blow} de neumático</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Ufo {blow}</source>
      <translation>{blow} del ovni</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Umbrella {blow}</source>
      <translation>{blow} del paraguas</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Unicorn {blow}</source>
      <translation>{blow} del unicornio</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Valve {blow}</source>
      <translation>{blow} de válvula</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Village {blow}</source>
      <translation>{blow} de la aldea</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Violin {blow}</source>
      <translation>{blow} de violín</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Virus {blow}</source>
      <translation>{blow} del virus</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Volcano {blow}</source>
      <translation>{blow} del volcán</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Wall {blow}</source>
      <translation>{blow} del muro</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Wand {blow}</source>
      <translation>{blow} de varita</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Water {blow}</source>
      <translation>{blow} de agua</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Wave {blow}</source>
      <translation>{blow} de la ola</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Web {blow}</source>
      <translation>{blow} de telaraña</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Well {blow}</source>
      <translation>{blow} del pozo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Wheat {blow}</source>
      <translation>{blow} de trigo</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Whirlpool {blow}</source>
      <translation>{blow} del remolino</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Whistle {blow}</source>
      <translation>{blow} del silbato</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Wind {blow}</source>
      <translation>{blow} del viento</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Windmill {blow}</source>
      <translation>{blow} del molino</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Window {blow}</source>
      <translation>{blow} de la ventana</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Wine {blow}</source>
      <translation>{blow} de vino</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Wizard {blow}</source>
      <translation>{blow} del mago</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Wrench {blow}</source>
      <translation>{blow} de tuercas</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Yin Yang {blow}</source>
      <translation>{blow} del yin y el yang</translation>
    </message>
    <message>
      <location filename="../../resources/look/emblems.json" />
      <source>Zombie {blow}</source>
      <translation>{blow} zombi</translation>
    </message>
    <message>
      <location filename="../../resources/look/tables.json" />
      <source>A cabinet glowing in the dark</source>
      <translation>Neón en la oscuridad</translation>
    </message>
    <message>
      <location filename="../../resources/look/tables.json" />
      <source>An office desktop, circa 1995</source>
      <translation>Una oficina de 1995</translation>
    </message>
    <message>
      <location filename="../../resources/look/tables.json" />
      <source>Arcade</source>
      <translation>Arcade</translation>
    </message>
    <message>
      <location filename="../../resources/look/tables.json" />
      <source>Casino</source>
      <translation>Casino</translation>
    </message>
    <message>
      <location filename="../../resources/look/tables.json" />
      <source>Clubhouse</source>
      <translation>Club</translation>
    </message>
    <message>
      <location filename="../../resources/look/tables.json" />
      <source>Crimson cloth, gilded edge</source>
      <translation>Carmesí y dorado</translation>
    </message>
    <message>
      <location filename="../../resources/look/tables.json" />
      <source>Flat, loud primaries</source>
      <translation>Colores planos y vivos</translation>
    </message>
    <message>
      <location filename="../../resources/look/tables.json" />
      <source>Four-color</source>
      <translation>Cuatro colores</translation>
    </message>
    <message>
      <location filename="../../resources/look/tables.json" />
      <source>Game box</source>
      <translation>Caja de juego</translation>
    </message>
    <message>
      <location filename="../../resources/look/tables.json" />
      <source>Green baize in a walnut rail</source>
      <translation>Paño verde y nogal</translation>
    </message>
    <message>
      <location filename="../../resources/look/tables.json" />
      <source>Retro PC</source>
      <translation>PC retro</translation>
    </message>
    <message>
      <location filename="../../resources/look/tables.json" />
      <source>The strongest contrast</source>
      <translation>El mayor contraste</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Against the Chart</source>
      <translation>Contra pronóstico</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Arcade Rat</source>
      <translation>Rata de arcade</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Box Set</source>
      <translation>Serie completa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Burst Fire</source>
      <translation>Ráfaga</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Catch a game on an expedition</source>
      <translation>Captura un juego en una expedición</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Chain Combo</source>
      <translation>Encadenado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Checkmate</source>
      <translation>Jaque mate</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Clear a Daily Gauntlet</source>
      <translation>Supera un Reto diario</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Clear a Gauntlet without a retry</source>
      <translation>Supera un Reto sin reintentos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Cold Breath</source>
      <translation>Aliento frío</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Combo</source>
      <translation>Combo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Completionist</source>
      <translation>Completista</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Daily Driver</source>
      <translation>Pan de cada día</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Definitive Edition</source>
      <translation>Edición definitiva</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Double Jump</source>
      <translation>Doble salto</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Earn all six arcade cards</source>
      <translation>Consigue las seis cartas arcade</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Eclectic Taste</source>
      <translation>Gusto ecléctico</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Endgame</source>
      <translation>Recta final</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Eureka</source>
      <translation>Eureka</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Evolve a fighter</source>
      <translation>Evoluciona un luchador</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Evolve a fighter to stage IV</source>
      <translation>Evoluciona un luchador a la fase IV</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Fireball</source>
      <translation>Bola de fuego</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Flank</source>
      <translation>Flanqueo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Forge an original</source>
      <translation>Forja un original</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Frag Grenade</source>
      <translation>Granada</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Full Week</source>
      <translation>Semana completa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Good Bait</source>
      <translation>Buen cebo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Ground Pound</source>
      <translation>Salto bomba</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Headshot</source>
      <translation>Tiro certero</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Hip Fire</source>
      <translation>Tiro de cadera</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Indie Developer</source>
      <translation>Estudio indie</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Jump Scare</source>
      <translation>Susto</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Land 25 critical hits</source>
      <translation>Asesta 25 golpes críticos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Last Pixel</source>
      <translation>Último píxel</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Lights Out</source>
      <translation>Apagón</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Line Clear</source>
      <translation>Línea</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Living Legend</source>
      <translation>Leyenda viva</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Lucky Streak</source>
      <translation>Buena racha</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Match Three</source>
      <translation>Junta tres</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Meteor Storm</source>
      <translation>Meteoros</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Midgame</source>
      <translation>A medio camino</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Min-Maxer</source>
      <translation>Optimizador</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Mint in Box</source>
      <translation>Precintado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Nightmare</source>
      <translation>Pesadilla</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>No Continues</source>
      <translation>Sin continuar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>No-Hit Run</source>
      <translation>Ni un rasguño</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>One Credit</source>
      <translation>Un crédito</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>One More Go</source>
      <translation>Una más</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Own 10 dex games</source>
      <translation>Ten 10 juegos del dex</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Own 75 dex games</source>
      <translation>Ten 75 juegos del dex</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Own a Legendary game</source>
      <translation>Ten un juego legendario</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Own all 25 dex games of a genre</source>
      <translation>Ten los 25 juegos del dex de un género</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Own the whole dex</source>
      <translation>Ten todo el dex</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Player Two</source>
      <translation>Jugador dos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Press Start</source>
      <translation>Pulsa Start</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Raise a fighter to level 10</source>
      <translation>Sube un luchador al nivel 10</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Raise a fighter to level 25</source>
      <translation>Sube un luchador al nivel 25</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Raise a fighter to level 50</source>
      <translation>Sube un luchador al nivel 50</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Reach a Gauntlet streak of 7 days</source>
      <translation>Logra una racha de 7 días en el Reto</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Regular</source>
      <translation>Habitual</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Set a lure</source>
      <translation>Pon un cebo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Siege</source>
      <translation>Asedio</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Silverware</source>
      <translation>A la vitrina</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Skirmish</source>
      <translation>Escaramuza</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Speedrun</source>
      <translation>Speedrun</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Starter Shelf</source>
      <translation>Primer estante</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Stomp</source>
      <translation>Pisotón</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Summon</source>
      <translation>Invocación</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Sword Swing</source>
      <translation>Espadazo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>The Backlog</source>
      <translation>Pendientes</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>The Sequel</source>
      <translation>La secuela</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Train a stat</source>
      <translation>Entrena un atributo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Train a stat to rank 10</source>
      <translation>Entrena un atributo al rango 10</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Training Mode</source>
      <translation>Modo práctica</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Wall Kick</source>
      <translation>Patada mural</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Warmed Up</source>
      <translation>Calentando</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Win 25 hunts in a row</source>
      <translation>Gana 25 cazas seguidas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Win 5 hunts in a row</source>
      <translation>Gana 5 cazas seguidas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Win 50 battles</source>
      <translation>Gana 50 combates</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Win 500 battles</source>
      <translation>Gana 500 combates</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Win a battle</source>
      <translation>Gana un combate</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Win a challenge</source>
      <translation>Gana un desafío</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Win a cup</source>
      <translation>Gana una copa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Win at a genre disadvantage</source>
      <translation>Gana con desventaja de género</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Win on the first turn</source>
      <translation>Gana en el primer turno</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Win with a fighter of every genre</source>
      <translation>Gana con un luchador de cada género</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Win with a twentieth of your HP or less</source>
      <translation>Gana con un 5% de tus PV o menos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-1.json" />
      <source>Win without losing any HP</source>
      <translation>Gana sin perder PV</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Beat a card that a friend has sent</source>
      <translation>Vence la carta de un amigo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Best in Show</source>
      <translation>Mejor del certamen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Buy {count} Playthrough unlock|Buy {count} Playthrough unlocks</source>
      <translation>
        <numerusform>Compra {count} extra de la Travesía</numerusform>
        <numerusform>Compra {count} extras de la Travesía</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Catch a Collector's Edition</source>
      <translation>Captura una edición de coleccionista</translation>
    </message>
    <message numerus="yes">
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Catch {count} game on an expedition|Catch {count} games on expeditions</source>
      <translation>
        <numerusform>Captura {count} juego de expedición</numerusform>
        <numerusform>Captura {count} juegos de expedición</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Clear {count} Daily Gauntlet|Clear {count} Daily Gauntlets</source>
      <translation>
        <numerusform>Supera {count} Reto diario</numerusform>
        <numerusform>Supera {count} Retos diarios</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Collect</source>
      <translation>Coleccionar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Collect {count} famous games for your dex</source>
      <translation>Reúne {count} juegos famosos para tu dex</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Evolve a game to stage {count}</source>
      <translation>Evoluciona un juego a la fase {count}</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Explore</source>
      <translation>Explorar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Forge a card of your own</source>
      <translation>Forja tu propia carta</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Grow</source>
      <translation>Crecer</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Import a list of your own games</source>
      <translation>Importa una lista de tus juegos</translation>
    </message>
    <message numerus="yes">
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Make par in {count} arcade game|Make par in {count} arcade games</source>
      <translation>
        <numerusform>Logra el par en {count} juego arcade</numerusform>
        <numerusform>Logra el par en {count} juegos arcade</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Nothing Left Behind</source>
      <translation>Nadie se queda atrás</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Once More, With Feeling</source>
      <translation>Otra vez, con sentimiento</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Open New Game+ {count}</source>
      <translation>Abre Nueva Partida+ {count}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Own {count} Legendary|Own {count} Legendaries</source>
      <translation>
        <numerusform>Ten {count} juego legendario</numerusform>
        <numerusform>Ten {count} juegos legendarios</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Own {count} games of one genre</source>
      <translation>Ten {count} juegos de un género</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Raise a fighter to level {count}</source>
      <translation>Sube un luchador al nivel {count}</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Roll Credits</source>
      <translation>Títulos de crédito</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Set out on a Playthrough</source>
      <translation>Emprende una Travesía</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Train a stat to rank {count}</source>
      <translation>Entrena un atributo al rango {count}</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>True Ending</source>
      <translation>Final verdadero</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Win New Game+ 10</source>
      <translation>Gana Nueva partida+ 10</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Win New Game+ 5</source>
      <translation>Gana Nueva partida+ 5</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Win a Playthrough</source>
      <translation>Gana una Travesía</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Win ribbons for 30 dex games</source>
      <translation>Gana escarapelas para 30 juegos del dex</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Win ribbons for all 150 dex games</source>
      <translation>Gana escarapelas para los 150 juegos del dex</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Win ribbons for {count} games in your dex</source>
      <translation>Gana cintas con {count} juegos de tu dex</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Win with {count} different genres</source>
      <translation>Gana con {count} géneros distintos</translation>
    </message>
    <message numerus="yes">
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Win {count} Playthrough|Win {count} Playthroughs</source>
      <translation>
        <numerusform>Gana {count} Travesía</numerusform>
        <numerusform>Gana {count} Travesías</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Win {count} battle|Win {count} battles</source>
      <translation>
        <numerusform>Gana {count} combate</numerusform>
        <numerusform>Gana {count} combates</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Win {count} cup|Win {count} cups</source>
      <translation>
        <numerusform>Gana {count} copa</numerusform>
        <numerusform>Gana {count} copas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/classic-2.json" />
      <source>Win {count} hunts in a row</source>
      <translation>Gana {count} cazas seguidas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Air Dash</source>
      <translation>Impulso aéreo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Ambush</source>
      <translation>Emboscada</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Attrition</source>
      <translation>Desgaste</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Bar the Door</source>
      <translation>Atrancar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Berserk</source>
      <translation>Furia</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Blast</source>
      <translation>Estallido</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Blaze</source>
      <translation>Llama</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Body Armour</source>
      <translation>Chaleco</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Breaker</source>
      <translation>Embate</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Bubble</source>
      <translation>Burbuja</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Bulwark</source>
      <translation>Baluarte</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Button Masher</source>
      <translation>Machacabotones</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Cat on Keyboard</source>
      <translation>Gato al teclado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Coin Feeder</source>
      <translation>Echamonedas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Countdown</source>
      <translation>Cuenta atrás</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Curse</source>
      <translation>Maldición</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Dash</source>
      <translation>Carga</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Dig In</source>
      <translation>Trinchera</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Drain</source>
      <translation>Drenaje</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Dread</source>
      <translation>Pavor</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Early Rush</source>
      <translation>Ataque precoz</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Enfeeble</source>
      <translation>Debilitar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Extra Life</source>
      <translation>Vida extra</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Family Cup</source>
      <translation>Copa Familiar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Final Boss</source>
      <translation>Jefe final</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>First Strike</source>
      <translation>Primer golpe</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Flashbang</source>
      <translation>Cegadora</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Frame Counter</source>
      <translation>Cuentaframes</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Full Moon</source>
      <translation>Luna llena</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Glare</source>
      <translation>Mirada</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Glass Cannon</source>
      <translation>Cañón de cristal</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Grandmaster</source>
      <translation>Gran maestro</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Hard Drop</source>
      <translation>Caída rápida</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Hard Hat</source>
      <translation>Casco</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Hide</source>
      <translation>Esconderse</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>High Scorer</source>
      <translation>Plusmarquista</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Ice Floor</source>
      <translation>Suelo helado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Incendiary</source>
      <translation>Incendiaria</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Jewel case</source>
      <translation>Estuche de CD</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Little Sibling</source>
      <translation>Hermanito</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Lock and Load</source>
      <translation>Cargar armas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Loot Goblin</source>
      <translation>Saqueador</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Medkit</source>
      <translation>Botiquín</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Open Cup</source>
      <translation>Copa Abierta</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Paper sleeve</source>
      <translation>Funda de papel</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Parry</source>
      <translation>Parada</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Pause</source>
      <translation>Pausa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Poison</source>
      <translation>Veneno</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Potion</source>
      <translation>Poción</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Power-Up</source>
      <translation>Potenciador</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Quickdraw</source>
      <translation>Desenfundar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Rage Quitter</source>
      <translation>Mal perdedor</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Red Herring</source>
      <translation>Pista falsa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Research</source>
      <translation>Investigar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Resupply</source>
      <translation>Suministros</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Rising Lava</source>
      <translation>Sube la lava</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Sabotage</source>
      <translation>Sabotaje</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Safe Room</source>
      <translation>Sala segura</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Shield Wall</source>
      <translation>Muro de escudos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Speedrunner</source>
      <translation>Speedrunner</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Stack Up</source>
      <translation>Apilar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Steel case</source>
      <translation>Estuche de acero</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Stoneskin</source>
      <translation>Piel de piedra</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Surge</source>
      <translation>Oleada</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Take Cover</source>
      <translation>A cubierto</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Teen Cup</source>
      <translation>Copa Juvenil</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Theorycrafter</source>
      <translation>Teórico</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Think Ahead</source>
      <translation>Previsión</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Tutorial Skipper</source>
      <translation>Saltatutoriales</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.json" />
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Aimed Shot</source>
      <translation>Tiro apuntado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Air Support</source>
      <translation>Apoyo aéreo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>All-Out Heist</source>
      <translation>Gran atraco</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Angry Shopkeeper</source>
      <translation>Tendero furioso</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Backpack Peck</source>
      <translation>Picotazo mochilero</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Balanced Breakfast</source>
      <translation>Buen desayuno</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Barrel Toss</source>
      <translation>Lanzar barril</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Barrel Tumble</source>
      <translation>Tonel</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Belly Slide</source>
      <translation>Panzazo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Blood Rally</source>
      <translation>Sed de sangre</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Booster Jet</source>
      <translation>Propulsor</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Box Cutter</source>
      <translation>Cúter</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Briefcase Shuffle</source>
      <translation>Ordena el maletín</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Bubble Trap</source>
      <translation>Trampa burbuja</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Burst Main</source>
      <translation>Tubería rota</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Bushfire</source>
      <translation>Incendio</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Cascade Failure</source>
      <translation>Fallo en cascada</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Chain Reaction</source>
      <translation>Reacción en cadena</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Chicken Kick</source>
      <translation>Patada al pollo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Closet Escape</source>
      <translation>Al armario</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Commander's Power</source>
      <translation>Poder de mando</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Convert the Foe</source>
      <translation>Convertir al rival</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Copy and Paste</source>
      <translation>Copiar y pegar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Corner Push</source>
      <translation>Empujón al rincón</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Crate Smash</source>
      <translation>Rompecajas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Deep Pressure</source>
      <translation>Presión abisal</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Dig a Trap</source>
      <translation>Cavar trampa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Dodge Roll</source>
      <translation>Voltereta</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Don't Turn Round</source>
      <translation>No te gires</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Double Up</source>
      <translation>Duplicar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Downhill Ski</source>
      <translation>Descenso en esquí</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Dungeon Map</source>
      <translation>Mapa de mazmorra</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Eco Round</source>
      <translation>Ronda de ahorro</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Entry Denied</source>
      <translation>Entrada denegada</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Exploding Sheep</source>
      <translation>Oveja explosiva</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Falling Boot</source>
      <translation>Bota que cae</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Flame Puff</source>
      <translation>Bocanada ígnea</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Flickering Lamp</source>
      <translation>Luz trémula</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Fling Shot</source>
      <translation>Tirachinas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Flying Fist</source>
      <translation>Puño volador</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Flying Sawblade</source>
      <translation>Sierra voladora</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Foe Is Weak</source>
      <translation>Rival es débil</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Footsteps Behind</source>
      <translation>Pasos detrás</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Forty-Player Raid</source>
      <translation>Banda de cuarenta</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Gravity Sling</source>
      <translation>Honda gravitatoria</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Green Herb</source>
      <translation>Hierba verde</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Hat Trick</source>
      <translation>Triplete</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Hero Unit</source>
      <translation>Unidad heroica</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Hint Coin</source>
      <translation>Moneda de pista</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Hold the Payload</source>
      <translation>Escolta la carga</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Homesick Swing</source>
      <translation>Bateo nostálgico</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Impossible Stair</source>
      <translation>Escalera imposible</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Inner Voices</source>
      <translation>Voces internas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Jewel Cascade</source>
      <translation>Cascada de joyas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Killing Spree</source>
      <translation>Racha letal</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Kitchen Sink</source>
      <translation>Hasta el fregadero</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Laser Relay</source>
      <translation>Relé láser</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Limb From Limb</source>
      <translation>Desmembrar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Line of Sight</source>
      <translation>Línea de visión</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Linking Book</source>
      <translation>Libro nexo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Lit Match</source>
      <translation>Cerilla</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Long Arms</source>
      <translation>Brazos largos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Long Jump</source>
      <translation>Salto largo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Long Piece</source>
      <translation>Pieza larga</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Loop the Loop</source>
      <translation>Rizar el rizo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Loot Shower</source>
      <translation>Lluvia de botín</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Loyalty Mission</source>
      <translation>Misión de lealtad</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Lucky Guess</source>
      <translation>Golpe de suerte</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Market Corner</source>
      <translation>Acaparar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Mass Exodus</source>
      <translation>Éxodo masivo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Mech Drop</source>
      <translation>Caída de meca</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Mercy</source>
      <translation>Piedad</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Microwave Mishap</source>
      <translation>Microondas fatal</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Moon Shot</source>
      <translation>Tiro a la Luna</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Mothership Jump</source>
      <translation>Salto de nodriza</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Mountain Shout</source>
      <translation>Grito de montaña</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Nail Pogo</source>
      <translation>Rebote de aguijón</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Natural Twenty</source>
      <translation>Veinte natural</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Night Vision</source>
      <translation>Visión nocturna</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Odd Catch</source>
      <translation>Pesca extraña</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Ode to Victory</source>
      <translation>Oda a la victoria</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>One More Turn</source>
      <translation>Un turno más</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Open Borders</source>
      <translation>Fronteras abiertas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Ore Rush</source>
      <translation>Fiebre minera</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Oversized Sword</source>
      <translation>Espadón</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Patch the Wall</source>
      <translation>Tapar el muro</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Pea Volley</source>
      <translation>Salva de guisantes</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Perfect Foresight</source>
      <translation>Previsión perfecta</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Perfect Parry</source>
      <translation>Parada perfecta</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Permadeath</source>
      <translation>Muerte definitiva</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Point-Blank Miss</source>
      <translation>Fallo a bocajarro</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Power of Friends</source>
      <translation>Poder de la amistad</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Puff of Slime</source>
      <translation>Soplo de limo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Quarter Turn</source>
      <translation>Cuarto de vuelta</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Radio Static</source>
      <translation>Interferencias</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Raise the Land</source>
      <translation>Alzar la tierra</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Recharging Shield</source>
      <translation>Escudo recargable</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Rewind</source>
      <translation>Rebobinar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Ring Menu</source>
      <translation>Menú en anillo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Rip the Gates</source>
      <translation>Rompepuertas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Rocket Jump</source>
      <translation>Salto cohete</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Rogue Mainframe</source>
      <translation>Ordenador rebelde</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Royal Plot</source>
      <translation>Intriga real</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Rune Casting</source>
      <translation>Lanzar runas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Sandworm</source>
      <translation>Gusano de arena</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Scan Visor</source>
      <translation>Visor escáner</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Secret Wall</source>
      <translation>Muro secreto</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Sequence Break</source>
      <translation>Atajo imprevisto</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Shield Tortoise</source>
      <translation>Tortuga de escudos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Shutter Snap</source>
      <translation>Instantánea</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Signal Failure</source>
      <translation>Fallo de señal</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Silver Blade</source>
      <translation>Hoja de plata</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Sixty Minutes</source>
      <translation>Sesenta minutos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Skeleton Stack</source>
      <translation>Pila de esqueletos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Skill Check</source>
      <translation>Prueba de pericia</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Slam the Door</source>
      <translation>Portazo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Slap the Imps</source>
      <translation>Bofetón al diablillo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Slipping Sanity</source>
      <translation>Cordura frágil</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Smug Retriever</source>
      <translation>Perro burlón</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Spade Drop</source>
      <translation>Palazo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Spirit Light</source>
      <translation>Luz espiritual</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Split-Screen Peek</source>
      <translation>Ojo en pantalla</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Spore Cloud</source>
      <translation>Nube de esporas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Spring Cleaning</source>
      <translation>Limpieza general</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Squirt Gun</source>
      <translation>Pistola de agua</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Stolen Weapon</source>
      <translation>Arma robada</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Stopped Watch</source>
      <translation>Reloj parado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Strafe Jump</source>
      <translation>Salto lateral</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Sugar Rush</source>
      <translation>Subidón de azúcar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Summit Dash</source>
      <translation>Impulso a la cima</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Summon Disaster</source>
      <translation>Invocar desastre</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Summon Spirits</source>
      <translation>Invocar espíritus</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Supernova</source>
      <translation>Supernova</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Swarm Rush</source>
      <translation>Enjambre</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Tank Rush</source>
      <translation>Carga de tanques</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>The Factory Grows</source>
      <translation>La fábrica crece</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Time Gate</source>
      <translation>Portal temporal</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Time Stands Still</source>
      <translation>Tiempo detenido</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Torch Beam</source>
      <translation>Haz de linterna</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Trade Evolution</source>
      <translation>Evolución por canje</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Upside-Down Castle</source>
      <translation>Castillo invertido</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Vacuum Up</source>
      <translation>Aspiradora</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Vector Shell</source>
      <translation>Obús vectorial</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Vent Crawl</source>
      <translation>Por el conducto</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Vent the Airlock</source>
      <translation>Abrir la esclusa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Veteran Recall</source>
      <translation>Vuelve el veterano</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Vine Swing</source>
      <translation>Salto de liana</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Virtuous Blow</source>
      <translation>Golpe virtuoso</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Warp Pipe</source>
      <translation>Tubería secreta</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-1.signatures.json" />
      <source>Wobbly Bridge</source>
      <translation>Puente inestable</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>8-bit</source>
      <translation>8 bits</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>A Fairy in a Jar</source>
      <translation>Un hada en un frasco</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>A Mimic, Clearly</source>
      <translation>Un mímico, claro</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>A Suspicious Wall</source>
      <translation>Una pared sospechosa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>A box marked “old tapes, all one price”. The seller has no idea.</source>
      <translation>Una caja dice «cintas viejas, precio único». El vendedor no tiene ni idea.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>A hard fight, for a rare power-up or a Legendary.</source>
      <translation>Un combate duro, por un potenciador raro o un Legendario.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>A kid swears that his uncle works at the company, and knows a secret.</source>
      <translation>Un niño jura que su tío trabaja en la compañía y sabe un secreto.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>A man in a long coat has much to say about his childhood.</source>
      <translation>Un hombre de gabardina tiene mucho que contar de su infancia.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>A rest heals a further {n}% HP.</source>
      <translation>Descansar cura un {n}% más de PV.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>A rest heals {n}% HP less.</source>
      <translation>Descansar cura un {n}% menos de PV.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>A short fight. You may recruit the game that you beat.</source>
      <translation>Un combate corto. Puedes reclutar al juego que venzas.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>A small team, played with some thought.</source>
      <translation>Un equipo pequeño, jugado con cabeza.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Act of God</source>
      <translation>Acto divino</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Actually sleep</source>
      <translation>Duerme de verdad</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>After each win, everyone standing heals {n}% HP.</source>
      <translation>Tras cada victoria, quienes sigan en pie curan un {n}% de PV.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>After each win, the fallen get up with {n}% HP.</source>
      <translation>Tras cada victoria, los caídos se levantan con un {n}% de PV.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Afterburner</source>
      <translation>Posquemador</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Aim Assist</source>
      <translation>Ayuda al apuntar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>All Alone</source>
      <translation>A solas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>All In</source>
      <translation>Todo o nada</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>All Out</source>
      <translation>A por todas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Animation Cancel</source>
      <translation>Cancelar animación</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Another Age</source>
      <translation>Otra era</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Another Side</source>
      <translation>Otra cara</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Arcade Stick</source>
      <translation>Palanca arcade</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Armour Upgrade</source>
      <translation>Mejora de armadura</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Armoured</source>
      <translation>Coraza</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Ask for proof</source>
      <translation>Pide pruebas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Attaché Case</source>
      <translation>Maletín</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Automation</source>
      <translation>Automatización</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Autosave</source>
      <translation>Autoguardado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Avengers</source>
      <translation>Vengadores</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Back away</source>
      <translation>Retrocede</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Back it</source>
      <translation>Apóyalo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Bad Air</source>
      <translation>Aire viciado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Bad Contact</source>
      <translation>Mal contacto</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Balance Changes</source>
      <translation>Ajustes de equilibrio</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Bargain bin</source>
      <translation>Cajón de ofertas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Bargain bins charge {n}% less.</source>
      <translation>Los cajones de ofertas cobran un {n}% menos.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Bargain bins charge {n}% more.</source>
      <translation>Los cajones de ofertas cobran un {n}% más.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Barrier</source>
      <translation>Barrera</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Bash</source>
      <translation>Impulso</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Beating a rival, an elite or a boss brings {n} more level.</source>
      <translation>Vencer a un rival, un élite o un jefe da {n} nivel más.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Big Bang</source>
      <translation>Gran explosión</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Big Bite</source>
      <translation>Gran mordisco</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Big Box Edition</source>
      <translation>Edición en caja grande</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Big Head Mode</source>
      <translation>Modo cabezón</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Bigger Bosses</source>
      <translation>Jefes más grandes</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Bird in the Backpack</source>
      <translation>Pájaro en la mochila</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Bit Rot</source>
      <translation>Carcoma de Bits</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Blast Processing</source>
      <translation>Proceso explosivo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Blitz</source>
      <translation>Blitz</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Bloody Mess</source>
      <translation>Sangriento</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Blow as hard as you can</source>
      <translation>Sopla con todas tus fuerzas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Blow gently</source>
      <translation>Sopla con cuidado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Blow on It</source>
      <translation>Sóplale</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Bomb Planted</source>
      <translation>Bomba colocada</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Bones File</source>
      <translation>Archivo de huesos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Bonfire</source>
      <translation>Hoguera</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Booby Trap</source>
      <translation>Trampa explosiva</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Bootleg Copy</source>
      <translation>Copia pirata</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Borrowed Army</source>
      <translation>Ejército prestado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Borrowed Blaster</source>
      <translation>Arma prestada</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Borrowed Boots</source>
      <translation>Botas prestadas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Borrowed Scream</source>
      <translation>Grito prestado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Borrowed Spell</source>
      <translation>Hechizo prestado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Borrowed Wits</source>
      <translation>Ingenio prestado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Boss</source>
      <translation>Jefe</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Boss Key</source>
      <translation>Llave del jefe</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Bosses have {n}% more HP.</source>
      <translation>Los jefes tienen un {n}% más de PV.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Brace</source>
      <translation>Afianzarse</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Bubble Up</source>
      <translation>Emburbujar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Bubble Wrap</source>
      <translation>Plástico de burbujas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Bullet Time</source>
      <translation>Tiempo bala</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Bunny Hop</source>
      <translation>Salto de conejo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Burn the Darkness</source>
      <translation>Quema la oscuridad</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Buy More Lives</source>
      <translation>Compra más vidas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Buy it anyway</source>
      <translation>Cómprala igual</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Buy the box</source>
      <translation>Compra la caja</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>CD-ROM</source>
      <translation>CD-ROM</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>CO Power</source>
      <translation>Poder de OJ</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Calls cost a fortune a minute. Ask whoever pays the bill.</source>
      <translation>La llamada cuesta una fortuna por minuto. Pide permiso a quien pague.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Camping Spot</source>
      <translation>Rincón de campeo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Car Boot Sale</source>
      <translation>Mercadillo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Chain Drop</source>
      <translation>Caída en cadena</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Challenge them</source>
      <translation>Desafíale</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Change Discs</source>
      <translation>Cambio de disco</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Charge Shot</source>
      <translation>Disparo cargado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Cheat Cartridge</source>
      <translation>Cartucho de trucos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Cheat Code</source>
      <translation>Truco</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Cheat Hotline</source>
      <translation>Línea de trucos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Cheat Pack</source>
      <translation>Trucos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Check the coin slot</source>
      <translation>Mira en el cajetín</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Clean it</source>
      <translation>Límpiala</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Climb inside</source>
      <translation>Métete dentro</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Clockwork</source>
      <translation>Como un reloj</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Close the tab</source>
      <translation>Cierra la pestaña</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Closer Every Page</source>
      <translation>Más cerca cada página</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Coin Magnet</source>
      <translation>Imán de monedas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Cold Open</source>
      <translation>Arranque en frío</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Collector's Pack</source>
      <translation>Para coleccionistas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Combo Breaker</source>
      <translation>Rompecombos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Combo Meter</source>
      <translation>Barra de combo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Compassion</source>
      <translation>Compasión</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Continue Screen</source>
      <translation>¿Continuar?</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Copied, Not Moved</source>
      <translation>Copia, no traslado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Copy down the password</source>
      <translation>Apunta la contraseña</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Copy her</source>
      <translation>Imítala</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Cordyceps</source>
      <translation>Cordyceps</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Core Transfer</source>
      <translation>Cambio de núcleo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Corrupt Save</source>
      <translation>Partida corrupta</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Couch Co-op</source>
      <translation>Cooperativo de sofá</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Couch Pack</source>
      <translation>De sofá</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Cushioned</source>
      <translation>Acolchado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Cut Off Their Limbs</source>
      <translation>Córtales los miembros</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Day and Night</source>
      <translation>Día y noche</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Day-One Patch</source>
      <translation>Parche del Día Uno</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Dazzle</source>
      <translation>Deslumbrar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Dead End</source>
      <translation>Sin salida</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Dead Pixel</source>
      <translation>Píxel muerto</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Decay</source>
      <translation>Deterioro</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Demo Disc</source>
      <translation>Disco de demos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Dig a Hole</source>
      <translation>Cava un hoyo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Disaster Menu</source>
      <translation>Menú de desastres</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Disc Two</source>
      <translation>Disco Dos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Djinn on Standby</source>
      <translation>Djinn en espera</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Do not ask</source>
      <translation>No pidas permiso</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Documents, Please</source>
      <translation>Papeles, por favor</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Dog Food</source>
      <translation>Comida para perros</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Don't Look at It</source>
      <translation>No lo mires</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Double XP</source>
      <translation>Doble de XP</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Drafts offer {n} more.</source>
      <translation>Hay {n} premio más entre los que elegir.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Dragon Breath</source>
      <translation>Aliento de dragón</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Drink one</source>
      <translation>Bébete una</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Drink the whole case</source>
      <translation>Bébete la caja</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Drop-In Co-op</source>
      <translation>Cooperativo al vuelo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Dust Bunny</source>
      <translation>Pelusa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Early Access</source>
      <translation>Acceso anticipado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Early Rush Build</source>
      <translation>Ataque relámpago</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Elite</source>
      <translation>Élite</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Elites hold {n} more power-up.</source>
      <translation>Los élites llevan {n} potenciador más.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Energy Drink</source>
      <translation>Bebida energética</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Energy Shield</source>
      <translation>Escudo de energía</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Enjoy the music</source>
      <translation>Disfruta de la música</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Enough for All</source>
      <translation>Hay para todos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Escort Mission</source>
      <translation>Misión de escolta</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Event</source>
      <translation>Evento</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Every dragon is now a steam train.</source>
      <translation>Ahora todos los dragones son locomotoras.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Every foe is {n} level higher.</source>
      <translation>Cada enemigo tiene {n} nivel más.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Everyone has {n}% less HP.</source>
      <translation>Todos tienen un {n}% menos de PV.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Everyone has {n}% more HP.</source>
      <translation>Todos tienen un {n}% más de PV.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Everything in Its Place</source>
      <translation>Cada cosa en su sitio</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Everything is slow, the air is running out, and the music is lovely.</source>
      <translation>Todo va lento, se acaba el aire y la música es preciosa.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Explosive Barrel</source>
      <translation>Barril explosivo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Extreme Fever</source>
      <translation>Fiebre extrema</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Fail Forward</source>
      <translation>Fracasar mejor</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Fair Trade</source>
      <translation>Trato justo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Feint</source>
      <translation>Finta</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Field Hospital</source>
      <translation>Hospital de campaña</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Fight it</source>
      <translation>Lucha</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Fill the basket</source>
      <translation>Llena la cesta</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Final Girl</source>
      <translation>Chica final</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Finishing Move</source>
      <translation>Remate</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Fire in the Engine Room</source>
      <translation>Fuego en las máquinas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Fireball Runes</source>
      <translation>Runas de fuego</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Firewall</source>
      <translation>Cortafuegos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>First Aid</source>
      <translation>Primeros auxilios</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>First place is held by AAA. So are the other nine.</source>
      <translation>El primer puesto es de AAA. Los otros nueve, también.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Flagged</source>
      <translation>Con banderita</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Flagpole Finish</source>
      <translation>Salto al mástil</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Flame War</source>
      <translation>Foro en llamas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Flare-Up</source>
      <translation>Llamarada</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Flurry</source>
      <translation>Ráfaga</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Follow Me</source>
      <translation>Seguidme</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Forgiving Geometry</source>
      <translation>Geometría amable</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Frame Perfect</source>
      <translation>Al fotograma</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Fresh Batteries</source>
      <translation>Pilas nuevas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Fresh Eyes</source>
      <translation>Otra mirada</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Friendly Fire</source>
      <translation>Fuego amigo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Friends Are My Power</source>
      <translation>Mis amigos son mi poder</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Gambler</source>
      <translation>Tahúr</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Garbage Drop</source>
      <translation>Lluvia de basura</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Getting Warmer</source>
      <translation>Caliente, caliente</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Ghost Data</source>
      <translation>Datos fantasma</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Ghost Vacuum</source>
      <translation>Aspirafantasmas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Give them the unplugged pad</source>
      <translation>Dale el desenchufado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Glory Kill</source>
      <translation>Ejecución gloriosa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Go the long way round</source>
      <translation>Da un rodeo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>God Mode</source>
      <translation>Modo dios</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Golden Gun</source>
      <translation>Pistola de oro</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Gravity Gun</source>
      <translation>Arma de gravedad</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Gravity Well</source>
      <translation>Pozo gravitatorio</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Grinding Spot</source>
      <translation>Zona de farmeo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Growth Spurt</source>
      <translation>Estirón</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Guilt</source>
      <translation>Culpa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Hand it over</source>
      <translation>Pásale el mando</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Hang up</source>
      <translation>Cuelga</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Hardcore Mode</source>
      <translation>Modo extremo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Hardcore Pack</source>
      <translation>Para expertos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Haunting</source>
      <translation>Aparición</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Have a go</source>
      <translation>Prueba suerte</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>He Has Seen You</source>
      <translation>Te ha visto</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>He is slower than your run and faster than your walk.</source>
      <translation>Va más lento que tú corriendo y más rápido que tú andando.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Head Start</source>
      <translation>Con ventaja</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Headbutt every wall, to be safe</source>
      <translation>Y a todas, por si acaso</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Headbutt it</source>
      <translation>Dale un cabezazo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Health Pack</source>
      <translation>Botiquín</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Heart Container</source>
      <translation>Contenedor de corazón</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Heatwave Pack</source>
      <translation>Días de bochorno</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Heavy</source>
      <translation>Pesado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Hero Levels</source>
      <translation>Niveles de héroe</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Hero Swap</source>
      <translation>Cambio de héroe</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>High Score Table</source>
      <translation>Tabla de récords</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Hit Is Heal</source>
      <translation>Golpe es cura</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Hit and Run</source>
      <translation>Golpe y fuga</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Hold her stopwatch</source>
      <translation>Sujétale el crono</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Holds a Grudge</source>
      <translation>Rencor</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Homing</source>
      <translation>Teledirigido</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Horns or Halo</source>
      <translation>Cuernos o aureola</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Horse Armour</source>
      <translation>Armadura de caballo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Hot Cartridge</source>
      <translation>Cartucho caliente</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Hot Swap</source>
      <translation>Cambio en caliente</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Hunger</source>
      <translation>Hambre</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Hunker Down</source>
      <translation>Atrincherarse</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Idle Animation</source>
      <translation>Animación de espera</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Inferno</source>
      <translation>Infierno</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Inflation</source>
      <translation>Inflación</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Input Lag</source>
      <translation>Retardo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Insert Coin</source>
      <translation>Inserte moneda</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Install one mod</source>
      <translation>Instala un mod</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Install two hundred</source>
      <translation>Instala doscientos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Inverted Castle</source>
      <translation>Castillo invertido</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Invincibility Frames</source>
      <translation>Invulnerabilidad</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Ion Cannon Ready</source>
      <translation>Cañón de iones listo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>It Learns</source>
      <translation>Aprende</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>It Only Grows</source>
      <translation>Solo crece</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>It does nothing. It is very shiny. You do not have a horse.</source>
      <translation>No hace nada. Brilla mucho. No tienes caballo.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>It has lived in the slot since 1987.</source>
      <translation>Vive en la ranura desde 1987.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>It has several HP bars. Effects that take a share of HP count one bar only.</source>
      <translation>Tiene varias barras de PV. Los efectos en % de PV solo cuentan una barra.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>It is four in the morning and nobody is tired.</source>
      <translation>Son las cuatro de la mañana y nadie tiene sueño.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>It is not gambling. It is a surprise mechanic.</source>
      <translation>No es azar. Es una mecánica sorpresa.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>It is risky to go by yourself, he says, and points at a table.</source>
      <translation>Es arriesgado ir sin compañía, dice, y señala una mesa.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>It was never about skill.</source>
      <translation>Nunca fue cuestión de habilidad.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>It will be finished soon. It has been finished soon for nine years.</source>
      <translation>Estará listo pronto. Lleva nueve años estando listo pronto.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>It's Super Effective</source>
      <translation>Es muy eficaz</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Just read the boxes</source>
      <translation>Lee solo las cajas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Keep her for later</source>
      <translation>Guárdala para luego</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Keep it</source>
      <translation>Quédatelo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Keep reading</source>
      <translation>Sigue leyendo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Kill Cam</source>
      <translation>Cámara de muerte</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Kill Screen</source>
      <translation>Pantalla Fatal</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Kill Streak</source>
      <translation>Racha de bajas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Killstreak</source>
      <translation>Racha de bajas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Kindle</source>
      <translation>Prender</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Kindling</source>
      <translation>Yesca</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Lag Switch</source>
      <translation>Lag a propósito</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Last Magazine</source>
      <translation>Último cargador</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Lava Level</source>
      <translation>Nivel de lava</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Lawnmower</source>
      <translation>Cortacésped</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Leave him facing a wall</source>
      <translation>Déjalo contra una pared</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Leech</source>
      <translation>Sanguijuela</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Let her out</source>
      <translation>Suéltala</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Let them join</source>
      <translation>Deja que se una</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Level 256</source>
      <translation>Nivel 256</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Life Steal</source>
      <translation>Robo de vida</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Limit Break</source>
      <translation>Límite</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Limited Power</source>
      <translation>Energía limitada</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Link Cable</source>
      <translation>Cable de enlace</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Loaded Dice</source>
      <translation>Dados cargados</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Loading Screen</source>
      <translation>Pantalla de Carga</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Long Live the Heir</source>
      <translation>Viva el heredero</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Look at You, Hacker</source>
      <translation>Mírate, hacker</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Loot Box</source>
      <translation>Caja de botín</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Lost Manual</source>
      <translation>Manual perdido</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Low Battery</source>
      <translation>Batería baja</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Low Health Beep</source>
      <translation>Pitido de poca vida</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Loyalty Card</source>
      <translation>Tarjeta de socio</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Lying in Wait</source>
      <translation>Al acecho</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Magic Find</source>
      <translation>Hallazgo mágico</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Marksman</source>
      <translation>Puntería</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Mash every button</source>
      <translation>Aporrea los botones</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Master Class</source>
      <translation>Clase magistral</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Master Cup</source>
      <translation>Copa Maestra</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Meltdown</source>
      <translation>Fusión</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Memento Mortem</source>
      <translation>Memento mortem</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Memory Card</source>
      <translation>Tarjeta de memoria</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Merge</source>
      <translation>Fusión</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Mesmerise</source>
      <translation>Hipnosis</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Mixed Herbs</source>
      <translation>Hierbas mezcladas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Mod Scene</source>
      <translation>Mundo mod</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Momentum</source>
      <translation>Inercia</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Multi Kill</source>
      <translation>Baja múltiple</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Multitap</source>
      <translation>Multitap</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Mum says that it is their turn now.</source>
      <translation>Mamá dice que ahora le toca a él.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Necromancy</source>
      <translation>Nigromancia</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Need a Lift</source>
      <translation>¿Te llevo?</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Nerf Bat</source>
      <translation>Nerfeo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Never take it back</source>
      <translation>No lo devuelvas nunca</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Next Iteration</source>
      <translation>Siguiente iteración</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Ninety per cent off things that you will never play.</source>
      <translation>Noventa por ciento menos en cosas que nunca jugarás.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Nobody knows what was spilt, or in which decade.</source>
      <translation>Nadie sabe qué se derramó, ni en qué década.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Nobody was ever meant to get this far.</source>
      <translation>Nadie debía llegar tan lejos.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Nothing on a disc is for ever.</source>
      <translation>Nada en un disco es para siempre.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>On the Hook</source>
      <translation>En el gancho</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>One Block Higher</source>
      <translation>Un bloque más</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>One More</source>
      <translation>Una más</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>One More Try</source>
      <translation>Un intento más</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>One brick is a slightly different colour.</source>
      <translation>Un ladrillo es de un color algo distinto.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>One more cast</source>
      <translation>Una vez más</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>One-Button Mode</source>
      <translation>Modo de un botón</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Online</source>
      <translation>En línea</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Open Up</source>
      <translation>Abrir brecha</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Open one</source>
      <translation>Abre una</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Open them all</source>
      <translation>Ábrelas todas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Overclock</source>
      <translation>Overclock</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Overkill</source>
      <translation>Ensañamiento</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Overshield</source>
      <translation>Sobreescudo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Pacifist Run</source>
      <translation>Ruta pacifista</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Panic Button</source>
      <translation>Botón del pánico</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Parry Frames</source>
      <translation>Parada perfecta</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Parting Gift</source>
      <translation>Regalo de despedida</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Party of Six</source>
      <translation>Grupo de seis</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Pause Menu</source>
      <translation>Menú de pausa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Pay for the secret</source>
      <translation>Paga por el secreto</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Pep Talk</source>
      <translation>Arenga</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Perfect Clear</source>
      <translation>Tablero limpio</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Phalanx</source>
      <translation>Falange</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Pick Another Kid</source>
      <translation>Elige a otro chaval</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Pickpocket</source>
      <translation>Carterista</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Play it as it is</source>
      <translation>Juega tal cual</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Play through it</source>
      <translation>Juega igualmente</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Play until dawn</source>
      <translation>Juega hasta el alba</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Please Wait</source>
      <translation>Espere, por favor</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Plort Harvest</source>
      <translation>Cosecha de plorts</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Pocket Holes</source>
      <translation>Bolsillos rotos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Pocket Money</source>
      <translation>La paga</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Poison Swamp</source>
      <translation>Pantano venenoso</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Practice Makes Perfect</source>
      <translation>A base de práctica</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Practise</source>
      <translation>Practicar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Preorder Bonus</source>
      <translation>Regalo de reserva</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Press forward to go forward. Well done!</source>
      <translation>Pulsa adelante para ir adelante. ¡Muy bien!</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Prickly</source>
      <translation>Con pinchos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Proximity Mines</source>
      <translation>Minas de proximidad</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Pull the plug</source>
      <translation>Desenchúfala</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Push, Never Pull</source>
      <translation>Empujar, nunca tirar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Put the pad down and rest</source>
      <translation>Suelta el mando</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Quad Damage</source>
      <translation>Daño cuádruple</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Quarter Muncher</source>
      <translation>Tragamonedas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Quick</source>
      <translation>Rápido</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Quick Change</source>
      <translation>Cambio rápido</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Quick Load</source>
      <translation>Carga rápida</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Rage Quit</source>
      <translation>Rabieta</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Reach in quickly</source>
      <translation>Mete la mano deprisa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Reaction Fire</source>
      <translation>Fuego de reacción</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Read the odds</source>
      <translation>Lee las probabilidades</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Rebuild Phase</source>
      <translation>Fase de reparación</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Recharging Shields</source>
      <translation>Escudos recargables</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Red Ring</source>
      <translation>Anillo rojo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Red Tape</source>
      <translation>Burocracia</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Regain</source>
      <translation>Recobrar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Region Lock</source>
      <translation>Bloqueo regional</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Rent something good</source>
      <translation>Alquila algo bueno</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Rental Shop</source>
      <translation>Videoclub</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Resonance Cascade</source>
      <translation>Cascada de resonancia</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Rest</source>
      <translation>Descansar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Rest, or practise to upgrade moves.</source>
      <translation>Descansa, o practica para mejorar ataques.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Rewind Button</source>
      <translation>Botón de rebobinar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Riposte</source>
      <translation>Contraestocada</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Rival</source>
      <translation>Rival</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Rock and Stone</source>
      <translation>Roca y piedra</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Roll for It</source>
      <translation>Tira el dado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Rolling Barrels</source>
      <translation>Barriles rodantes</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Rolling HP Meter</source>
      <translation>Contador rodante</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Rookie Cup</source>
      <translation>Copa Novel</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Rubber Banding</source>
      <translation>Efecto goma</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Rubber-Band Foes</source>
      <translation>Rivales con goma</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Rumble Pack</source>
      <translation>Vibración</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Run and Hide</source>
      <translation>Corre y escóndete</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Running on Time</source>
      <translation>Puntualidad</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Salt Shaker</source>
      <translation>Salero</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Sand in the Eyes</source>
      <translation>Arena en los ojos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Save Scummer</source>
      <translation>Guardar y recargar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Save point</source>
      <translation>Punto de guardado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Scratched Disc</source>
      <translation>Disco rayado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Screen Peek</source>
      <translation>Mirar su pantalla</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Screen Protector</source>
      <translation>Protector de pantalla</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Second Controller</source>
      <translation>Segundo mando</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Second Phase</source>
      <translation>Segunda fase</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Second Player</source>
      <translation>Segundo jugador</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Second Wind</source>
      <translation>Segundo aliento</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>See him home</source>
      <translation>Llévalo a casa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Sell the catch</source>
      <translation>Vende la pesca</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Sell your trading cards</source>
      <translation>Vende tus cromos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Server Sunset</source>
      <translation>Ocaso del Servidor</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Shared Research</source>
      <translation>Ciencia compartida</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Sharper Elites</source>
      <translation>Élites afilados</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>She has been in there since the first dungeon, and has views about it.</source>
      <translation>Lleva ahí desde la primera mazmorra, y tiene su opinión.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>She is walking backwards into a corner, with great purpose.</source>
      <translation>Camina de espaldas hacia una esquina, muy decidida.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Shield Bash</source>
      <translation>Golpe de escudo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Short Naps</source>
      <translation>Siestas cortas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Shovel Bounce</source>
      <translation>Rebote de pala</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Shrink Wrap</source>
      <translation>Precinto</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Shutter Chance</source>
      <translation>Foto oportuna</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Shutting Down</source>
      <translation>Apagando</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Sibling's Turn</source>
      <translation>Le toca a tu hermano</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Sit through it</source>
      <translation>Aguántalo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Six Degrees</source>
      <translation>Seis grados</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Skiing</source>
      <translation>Esquiar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Skill Tree</source>
      <translation>Árbol de habilidades</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Skip it</source>
      <translation>Sáltatelo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Skip the Line</source>
      <translation>Saltarse la cola</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Slap Anything Pink</source>
      <translation>Dale a todo lo rosa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Sleep Mode</source>
      <translation>Modo reposo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Sleepover</source>
      <translation>Noche en vela</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Slippery Ice</source>
      <translation>Hielo resbaladizo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Slow and Steady</source>
      <translation>Sin prisa ni pausa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Snack Break</source>
      <translation>Tentempié</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Snowball</source>
      <translation>Bola de nieve</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Soda Can Grenade</source>
      <translation>Granada de refresco</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Solo Queue</source>
      <translation>En solitario</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Someone has been standing behind you, holding a coin.</source>
      <translation>Alguien lleva un rato detrás de ti con una moneda.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Someone has filled in the Notes pages, in pencil.</source>
      <translation>Alguien ha rellenado a lápiz las páginas de notas.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Something odd, and a choice to make.</source>
      <translation>Algo raro, y una decisión.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Sore Losers</source>
      <translation>Mal perder</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Sore Thumbs</source>
      <translation>Pulgares doloridos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Soul Focus</source>
      <translation>Concentrar alma</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Spare</source>
      <translation>Perdonar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Spare Life</source>
      <translation>Vida de repuesto</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Speedrun Pack</source>
      <translation>Para speedrunners</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Speedrun Route</source>
      <translation>Ruta de speedrun</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Speedy Thing Goes In</source>
      <translation>Lo que entra rápido</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Spend coins on power-ups, a recruit, an upgrade or healing.</source>
      <translation>Gasta monedas en potenciadores, un recluta, una mejora o curación.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Spiked Case</source>
      <translation>Funda de pinchos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Spite</source>
      <translation>Despecho</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Split Screen</source>
      <translation>Pantalla partida</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Spoilers</source>
      <translation>Destripes</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Sprung a Leak</source>
      <translation>Hay una fuga</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Standby for Titan</source>
      <translation>Titán en camino</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Start with 60 more coins.</source>
      <translation>Empiezas con 60 monedas más.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Start with a power-up.</source>
      <translation>Empiezas con un potenciador.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Start with a rare power-up, and a glitch.</source>
      <translation>Empiezas con un potenciador raro y un fallo.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Start with an Extra Life.</source>
      <translation>Empiezas con una Vida extra.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Start with two moves upgraded.</source>
      <translation>Empiezas con dos ataques mejorados.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Stat Screen</source>
      <translation>Ficha de atributos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Stay Out After Dark</source>
      <translation>Pescar de noche</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Stay on the line</source>
      <translation>No cuelgues</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Stays Crunchy</source>
      <translation>Siempre crujiente</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Stick Drift</source>
      <translation>Palanca a la deriva</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Sticky Cabinet</source>
      <translation>Recreativa pegajosa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Sticky Tower</source>
      <translation>Torre pegajosa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Stinger</source>
      <translation>Aguijón</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Stockpile</source>
      <translation>Acopio</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Strategy Guide</source>
      <translation>Guía oficial</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Strike a Match</source>
      <translation>Enciende una cerilla</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Study the combos</source>
      <translation>Estudia los combos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Subscription</source>
      <translation>Suscripción</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Succession</source>
      <translation>Sucesión</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Suicide Mission</source>
      <translation>Misión suicida</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Summer Sale</source>
      <translation>Rebajas de verano</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Super Mushroom</source>
      <translation>Superchampiñón</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Surge Protector</source>
      <translation>Regleta protectora</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Swim for the chest</source>
      <translation>Nada hasta el cofre</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Swing Across</source>
      <translation>De liana en liana</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Tag Team</source>
      <translation>Relevo perfecto</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Take It Back</source>
      <translation>Rebobinar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Take on AAA</source>
      <translation>Reta a AAA</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Take store credit</source>
      <translation>Acepta el vale</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Take the cash</source>
      <translation>Acepta el dinero</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Take the coin</source>
      <translation>Coge la moneda</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Take the soup</source>
      <translation>Coge la sopa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Take the sword</source>
      <translation>Coge la espada</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Take the table</source>
      <translation>Coge la mesa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Tales of the Arcade</source>
      <translation>Cuentos del salón</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Tales of the Internet</source>
      <translation>Cuentos de internet</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Tangle</source>
      <translation>Enredo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Tank and Healer</source>
      <translation>Tanque y sanador</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Tech Tree</source>
      <translation>Árbol tecnológico</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Telegraphed</source>
      <translation>Golpe anunciado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Tell them what it is worth</source>
      <translation>Dile lo que vale</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Testudo</source>
      <translation>Testudo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Thank you for being part of our journey.</source>
      <translation>Gracias por acompañarnos en este viaje.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>That Reminds Me</source>
      <translation>Eso me recuerda</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The Boot</source>
      <translation>La bota</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The Claw Machine</source>
      <translation>La máquina del gancho</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The Fishing Minigame</source>
      <translation>El minijuego de pesca</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The Fleet Endures</source>
      <translation>La flota perdura</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The Ghost Arrives</source>
      <translation>Llega el fantasma</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The Grind</source>
      <translation>Farmeo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The Hourglass</source>
      <translation>El reloj de arena</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The Next Run</source>
      <translation>La próxima partida</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The Old Man's Cave</source>
      <translation>La cueva del anciano</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The Poison Swamp</source>
      <translation>El pantano venenoso</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The Right Oil</source>
      <translation>El aceite adecuado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The Speedrunner</source>
      <translation>La speedrunner</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The Spice Must Flow</source>
      <translation>La especia debe fluir</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The Tutorial</source>
      <translation>El tutorial</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The Uncle</source>
      <translation>El tío</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The Water Level</source>
      <translation>El nivel de agua</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The Wiki</source>
      <translation>La wiki</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The cartridge will not boot. Everybody knows the cure, and everybody is wrong.</source>
      <translation>El cartucho no arranca. Todos saben el remedio, y todos se equivocan.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The chest is breathing.</source>
      <translation>El cofre respira.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The claw has the grip of a tired ghost.</source>
      <translation>El gancho agarra como un fantasma cansado.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The clerk looks at your treasure and offers almost nothing.</source>
      <translation>El dependiente mira tu tesoro y te ofrece casi nada.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The designer is very fond of these.</source>
      <translation>Al diseñador le encantan.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The flavour is listed as “blue”.</source>
      <translation>El sabor figura como «azul».</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>The world can wait. They are biting.</source>
      <translation>El mundo puede esperar. Están picando.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Thermal Paste</source>
      <translation>Pasta térmica</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Thick Walls</source>
      <translation>Muros gruesos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Three Shots</source>
      <translation>Tres disparos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Three nights for a handful of coins. The late fees are left unsaid.</source>
      <translation>Tres noches por unas monedas. De los recargos no se habla.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Tiki Mask</source>
      <translation>Máscara tiki</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Time Moves With You</source>
      <translation>El tiempo va contigo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Tiny Hitbox</source>
      <translation>Blanco diminuto</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Tip: you can do nothing while it loads.</source>
      <translation>Consejo: no puedes hacer nada mientras carga.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Toothpaste is said to help.</source>
      <translation>Dicen que la pasta de dientes ayuda.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Total War</source>
      <translation>Guerra total</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Trade-In Counter</source>
      <translation>Segunda mano</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Trap Room</source>
      <translation>Sala de trampas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Trash Talk</source>
      <translation>Provocación</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Trip</source>
      <translation>Zancadilla</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Triple Jump</source>
      <translation>Triple salto</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Triple Tech</source>
      <translation>Técnica triple</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Tripwire</source>
      <translation>Cable trampa</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>True Final Form</source>
      <translation>Forma final verdadera</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Try the toothpaste</source>
      <translation>Prueba la pasta</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Turbo</source>
      <translation>Turbo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Turbo Button</source>
      <translation>Botón turbo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Twenty-Two Minutes</source>
      <translation>Veintidós minutos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Two more points for your party.</source>
      <translation>Dos puntos más para tu grupo.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Ultimate Spell</source>
      <translation>Hechizo supremo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Unplug</source>
      <translation>Desenchufar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Unrelenting Force</source>
      <translation>Fuerza implacable</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Unskippable Cutscene</source>
      <translation>Escena sin saltar</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Use it as a coaster</source>
      <translation>Úsalo de posavasos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Use the door</source>
      <translation>Usa la puerta</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Vector Armour</source>
      <translation>Blindaje vectorial</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Victory Fanfare</source>
      <translation>Fanfarria</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Wade through for the loot</source>
      <translation>Cruza a por el botín</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Wait for 100%</source>
      <translation>Espera al 100%</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Wait for the reviews</source>
      <translation>Espera a las reseñas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Wall Chicken</source>
      <translation>Pollo en la pared</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Warm Up</source>
      <translation>Calentamiento</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Warp Zone</source>
      <translation>Zona de atajos</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Weak Point</source>
      <translation>Punto débil</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Weapon Get</source>
      <translation>Arma obtenida</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Weapon Levels</source>
      <translation>Niveles de arma</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Wild game</source>
      <translation>Juego salvaje</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Wildfire</source>
      <translation>Incendio forestal</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Wind Up</source>
      <translation>Tomar impulso</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Wind-Up Fist</source>
      <translation>Puño con carrerilla</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Wins pay {n}% fewer coins.</source>
      <translation>Las victorias dan un {n}% menos de monedas.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Wins pay {n}% more coins.</source>
      <translation>Las victorias dan un {n}% más de monedas.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Wired Controller</source>
      <translation>Mando con cable</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Wololo</source>
      <translation>Wololo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Won't Stay Down</source>
      <translation>No se rinde</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Worn Cartridge</source>
      <translation>Cartucho gastado</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Would You Kindly</source>
      <translation>Quieres, por favor</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Write an angry review</source>
      <translation>Deja una mala reseña</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>You may leave the paths, for any stop in the next column.</source>
      <translation>Puedes salirte del camino e ir a cualquier parada de la siguiente columna.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>You only wanted one answer. You now know the ending.</source>
      <translation>Solo querías una respuesta. Ya sabes el final.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>You thought that was the ending?</source>
      <translation>¿Creías que eso era el final?</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>You will get round to it one day.</source>
      <translation>Algún día te pondrás con ello.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Your strategy has been fixed.</source>
      <translation>Tu estrategia ha sido corregida.</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.json" />
      <source>Übercharge</source>
      <translation>Supercarga</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.signatures.json" />
      <source>Coin Slot</source>
      <translation>Ranura de monedas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.signatures.json" />
      <source>End of Service</source>
      <translation>Fin del servicio</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.signatures.json" />
      <source>Flaking Foil</source>
      <translation>Lámina pelada</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.signatures.json" />
      <source>Garbage Tiles</source>
      <translation>Casillas basura</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.signatures.json" />
      <source>Ninety Gigabytes</source>
      <translation>Noventa gigas</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.signatures.json" />
      <source>Ninety-Nine Per Cent</source>
      <translation>Noventa y nueve por ciento</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.signatures.json" />
      <source>Pile of Shame</source>
      <translation>Pila de la vergüenza</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.signatures.json" />
      <source>Puff of Dust</source>
      <translation>Nube de polvo</translation>
    </message>
    <message>
      <location filename="../../resources/rulesets/league-2.signatures.json" />
      <source>Second Form</source>
      <translation>Segunda forma</translation>
    </message>
  </context>
</TS>
