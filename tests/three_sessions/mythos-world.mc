# Three evenings in Harrow Reach, with prompts left unanswered as a hurried GM leaves them.
pc "Dr. Alden Marchbanks" alienist mgt=-1 spd=0 wil=1 int=2 emp=1 wealth=3
pc Edith librarian mgt=0 spd=1 wil=2 int=2 emp=-1 wealth=2
pc "Jack Doyle" boxer mgt=2 spd=1 wil=0 int=-1 emp=1 wealth=1
payday
npc Pell the harbour clerk
npc "The Drowned Congregation" they sing at low tide
"The Drowned Congregation" set kind=cult fear=moderate impulse="to complete the rite"
"The Drowned Congregation" clock Suspicion +1
npc "The Thing in the Cistern" pale, patient, and many-jointed
cistern set kind=creature fear=serious attack=serious
npc "Marsh Fever" Starts at minor, maximum serious.
"Marsh Fever" set kind=contagion
place "Harbour Office" ledgers to the ceiling
place "Pump House" warm, and it should not be
clue "Tide tables" at="Harbour Office" One night in each month is inked out.
clue "Wet sermon" at="Pump House" The pages are still dripping.

session start
session play
scene "Harbour Office" with pell
edith search 4 4
alden detect pell 3 4
edith buy 1 a bribe for Pell
jack fight pell 4 4
pick 1
session end
edith earned discovery
session close

session start
session play
scene "Pump House" with congregation
alden fear congregation 3 4
pick disorder
edith catches marsh fever
jack defy 3 2 stat=spd
danger +2
congregation clock +1
session end
session close

session start
session play
scene "Pump House" with cistern
danger +1
edith fear cistern 5 4
jack fight cistern 3 3
pick hurt
alden search 5 4
