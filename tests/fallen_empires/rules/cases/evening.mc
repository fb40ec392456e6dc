## plenty pays, and wants last until the next roll
gull option followers devoted frugal reliant
gull fortunes 6
#= Gull wants=
ok
#= Gull keep=4 wants=hunger,desperation
gull fortunes 9
pick desperation
#= Gull keep=7 wants=desperation
gull fortunes 10
ok
#= Gull keep=10 wants=

## plenty never costs keep
marca option stronghold cult vassal
marca keep =2
marca wealth 10
ok
#= Marca keep=2

## fortune is the followers'
gull option followers commerce
gull fortunes 3 3
#= Gull last_roll.total=8

## an insecure stronghold is in want, with no roll
marca set secure=no
marca wealth
#= Marca wants=hunger last_roll=null

## a stronghold's options add up, and come off again
marca option stronghold many raiding large armory lazy open
#= Marca holdings.0.keep=3 holdings.0.defences=0 holdings.0.wants=hunger,disease,reprisals,famine
#= "Marca's war-band" size=large harm=4 armor=2
marca erase stronghold large armory many
#= "Marca's war-band" size=medium harm=3 armor=1
#= Marca holdings.0.keep=2 holdings.0.wants=hunger,reprisals,famine

## opposed options, and too many, draw a warning
marca option stronghold many few
#? at odds
brunt option war-band medium weapons armor
#? 1 more than
#= "Brunt's war-band" size=medium harm=3 armor=2

## a lifestyle costs its level and the mount's hunger
session start
tal mount horse
tal lifestyle 3
#= Tal keep=2
#! ama lifestyle 3 | costs 3
#! ama lifestyle 4 | 1, 2 or 3
tal lifestyle 1
#? already paid

## someone else pays, and is owed
brunt mount horse
brunt lifestyle 1 by sin
#~ Brunt owes Sin 2 keep
#= Sin keep=6
brunt pay sin 1
#~ Brunt owes Sin 1 keep
brunt pay sin 1
#~ is paid
#= Brunt keep=0
#= Sin keep=8
ama lifestyle 2 by oss
#= Ama keep=2 lifestyle.how=patron

## paying nothing opens the questions and harms nobody
brunt mount elephant
brunt lifestyle 0
#waiting unpaid
#= Brunt keep=2 wounds=0
brunt unpaid work
#waiting work
brunt work 3
#waiting
#= Brunt keep=5
ama unpaid without
#= Ama wounds=0

## the absent and a strongholder at home pay nothing
ama absent
ama lifestyle 2
marca lifestyle 2
#= Ama keep=2
marca set home=no
#! marca lifestyle 1 | 0 keep
ama present
ama lifestyle 2
#= Ama keep=0

## going back to the start checklist begins no new session
session start
session play
session start
#? still under way
#~ session 1
session end
session close
session start
#~ Session 2 begins

## a choice that was not made stays as a reminder
sin remove
#? These go with
brunt remove
#? These go with
rue remove
#? These go with
marca remove
#? These go with
gull remove
#? These go with
tal remove
#? These go with
dusk absent
session start
session close
#waiting hx-choice hx-choice
session start
ama knows pyre
#waiting hx-choice
#= Ama hx.Pyre=1

## the session-end choice works outside its checklist, and a second one warns
ama misjudged pyre
#= Ama hx.Pyre=-1
#= Pyre hx.Ama=0
rue knows pyre
#? already made
#! ama knows ama | other PCs
