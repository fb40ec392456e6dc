# Links, their labels, and who knows of them.

## a link has a label, and can join a PC
pc Marca strongholder stats=2
npc Jessa
npc Tolle
jessa link tolle sister
jessa link marca wants her seat
#= Jessa links.Tolle=sister 'links.Marca="wants her seat"'
#= Tolle 'links={"Jessa":""}'
tolle?
#+ Jessa is Tolle's sister
#hidden wants her seat
#hidden Jessa

## each end has its own label, which lasts until it is replaced or unlinked
npc Jessa
npc Tolle
jessa link to tolle: sister
tolle link jessa fears
jessa link tolle
#= Jessa links.Tolle=sister
jessa?
#+ Tolle fears Jessa
jessa link tolle ""
#= Jessa 'links={"Tolle":""}'
jessa unlink tolle; jessa link tolle
#= Tolle 'links={"Jessa":""}'
#! jessa link jessa

## a relationship is said as a sentence
pc Ama bonepicker stats=1
npc Jessa
npc Tolle
npc "Oss the Steward"
npc Raiders
Jessa is Tolle's sister
#= Jessa links.Tolle=sister
ama is jessa’s oldest friend.
#= Ama 'links.Jessa="oldest friend"'
The Raiders are Oss' hired muscle
#= Raiders 'links={"Oss the Steward":"hired muscle"}'
Tolle is the nephew of Oss the Steward
#= Tolle 'links={"Jessa":"","Oss the Steward":"nephew"}'
Jessa's mentor is Oss
#= "Oss the Steward" links.Jessa=mentor
Oss is Jessa's rival
#+ That replaces the label “mentor”

## a doubt, a question or a remark is no relationship
npc Jessa
npc Tolle
#? Jessa is not Tolle's sister
#? Jessa is Tolle's sister?
#? Jessa is Tolle's sister or aunt
#? maybe Jessa is Tolle's sister
#? Jessa is at Tolle's house
#? Jessa is a bit ahead of Tolle
#? Jessa is Tolle's sister maybe
#= Jessa links={}

## a link is private between people whom the players know, until it is revealed
pc Ama bonepicker stats=1
npc Jessa
npc Tolle
session start
scene Mill jessa
ama link jessa secret patron
Jessa is Tolle's sister
#hidden patron
#hidden sister
reveal jessa link tolle
#sees The party learns that Jessa is Tolle's sister
#= Tolle met=true
#hidden patron
#! reveal the link between tolle and jessa
jessa link tolle lover
#hidden lover
#! reveal lover
reveal jessa link tolle
#sees Jessa is Tolle's lover
#! reveal ama link tolle

## a link that is revealed to one PC is theirs alone, until the review shares it as it was told
pc Ama bonepicker stats=1
npc Jessa
npc Tolle
session start
jessa link tolle sister
reveal 5 to ama
#hidden sister
#= Tolle met=false
jessa link tolle lover
show review
#+ Ama learns that Jessa is Tolle's sister
recap share 6p
#sees Jessa is Tolle's sister
#hidden lover

## amending a revealed link tells the players nothing new
pc Ama bonepicker stats=1
npc Jessa
npc Tolle
npc Vorl
jessa link tolle sister
reveal jessa and tolle
amend 5 jessa link tolle lover of Vorl
#sees Jessa is Tolle's sister
#hidden lover
#= Vorl met=false
#! strike 5
#! amend 5 tolle link jessa killer

## a link gives no clue away
npc Jessa
clue Ledger: she is paid
ledger link jessa proof
#! reveal ledger link jessa
#hidden Ledger

## a link follows a rename and a change of kind, and goes with whoever is removed
pc Ama bonepicker stats=1
npc Mill
npc Jessa
jessa link mill owner
mill link ama haunts her
mill becomes place
mill set name=Weir
#= Jessa 'links={"Weir":"owner"}'
#= Weir 'links={"Jessa":"","Ama":"haunts her"}'
weir remove
#= Ama links={}

## a band is plural
npc Oss
band Raiders
raiders link oss
#+ Raiders are linked to Oss

#game mythos-world

## an investigator has links too
pc Ada
npc Pell
Pell is Ada's landlord
#= Pell links.Ada=landlord
#hidden landlord
