# A sample campaign, one and a half sessions in.
rename The Bell at Gannet Point

pc Edith librarian mgt=0 spd=1 wil=2 int=2 emp=-1 wealth=2 passion="To read what was forbidden her" look="Ink-stained cuffs, sensible shoes" equipment="Notebook, electric torch, her father's revolver"
pc Tom boxer mgt=2 spd=1 wil=0 int=-1 emp=1 wealth=1 passion="To bring his brother home" look="Broken nose, borrowed suit" equipment="Boathook, hip flask"
pc Nadia alienist mgt=-1 spd=0 wil=1 int=1 emp=2 wealth=3 passion="To prove her patients sane" look="Grey coat, steady eyes" equipment="Doctor's bag, motor car"
edith connection tom =1 he carried me out of the fire
edith connection nadia =2 she believed me
tom connection edith =2 she is the only one still looking
nadia connection edith =1 my most interesting patient
nadia connection tom =1
edith learn "Read the marginalia" stat=int text="Spend an hour with an annotated book." strong="Hold 3." weak="Hold 1." miss="The book reads you." options="Who owned it?; What did they fear?; Where did they go?" hold=3,1,0
tom learn "Take it on the chin" stat=mgt text="Step in front of a blow that is meant for another." strong="It lands on you, a level lighter." weak="It lands on you."
nadia learn "Talking cure" stat=emp text="Sit up all night with a troubled mind." strong="Ease one of their temporary disorders." weak="Ease it, and hear something that you wish you had not."
payday

npc Drowned fear=serious attack=serious kind=creature place=below the crew of the Marigold, walking
drowned set impulse="to fill the empty berths" cast="Tom's brother Davy, the mate, eleven hands"
drowned clock "Spring tide" at1="Wet footprints on the quay" at2="A child hears the bell" at3="They come for the lighthouse man" at4="The causeway floods" at5="Every door is knocked on" at6="The town walks into the sea"
drowned stakes Does Davy still know his brother?
npc Pell kind=sorcerer place=inside the harbourmaster, never seen to blink
pell set impulse="to undo one loss"
pell stakes What will he give for the ledger?
pell link drowned
npc Congregation kind=cult fear=minor place=north meets in the net loft on moonless nights
congregation set impulse="to complete the rite"
congregation clock Suspicion at1="Curtains twitch" at2="Their rooms are searched" at3="The car is wrecked" at6="They are chosen"
congregation link pell
npc Bell kind=relic fear=critical place=east far=yes rings under the water off the point
npc Rourke kind=authority place=south the constable, wants a quiet winter
npc Hester runs the boarding house, hears everything
move "Hear the bell" stat=wil text="When the bell rings and you are near water." strong="You stay where you are." weak="You come to, knee deep." miss="You come to, somewhere else." threat=bell
place "The harbour office" tide tables, and a locked ledger
place "The flooded crypt" under the church, and under the tide

session start
session play
scene The harbour office
share Three strangers come to Gannet Point, a year to the day after the Marigold sank.
nadia detect pell 5 4
pick want feel
edith search 4 2
pick frightening
edith fear 3 3 of="the ledger"
pick disorder
secret Pell rang the bell himself, to call his daughter back.
nadia convince hester 4 4
hester ally informant
edith buy 2 a rowing boat
nadia disease "Salt cough" max=serious
drowned clock +2
congregation clock +1
session end
edith earned passion discovery
nadia earned passion connection
tom earned passion connection
tom xp =10
session close

session start
session play
nadia letter "A wire from the asylum" stat=emp text="Your patients have all begun to hum the same note." options="one has drawn a map; none has escaped; the governors have not heard" picks=2,1,0
edith "read the marginalia" 5 4
edith spend on who
scene The flooded crypt
drowned pin
pell pin
front "The Drowning" The sea wants back what the town took from it.
"The Drowning" stakes Who will be left to ring the church bell?
"The Drowning" clock Nightfall segments=4 at1="The lamps are lit" at4="Full dark"
"The Drowning" clock Nightfall +2 shown=yes
drowned front "The Drowning"
pell front "The Drowning"
congregation front "The Drowning"
hester note Keeps the key of the net loft, and is afraid of Pell.
clue "Torn ledger" at=harbour about=pell The page for the night of the wreck is gone.
reveal "Torn ledger" to edith
clue "Fresh rope" at=crypt A new rope runs down into the water.
clue "Thirteen coats" at="Net Loft" about=congregation All of them are wet with salt water.
share The tide is in the crypt, and something is standing in it.
nadia fear drowned 6 4
tom fear drowned 4 4
pick danger
tom fight drowned 3 3 suffer=moderate
pick hurt
tom condition hurt name="Torn shoulder"
drowned clock +1
secret The one at the back is Davy.
edith shoot drowned 2 3
tom aid edith 5 3
