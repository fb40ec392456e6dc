pc Dot seer stats=1
pc Hank bruiser
session start
dot hunch 4 4
dot investigates 3 4
#= Dot last_roll.total=10 hold=2
dot spend 1
reveal tracks to dot
hank brawls with hound 3 3
#= Hound sheet.harm=2
hank brawl hound 1 2
#= Hank sheet.harm=4 sheet.unstable=true xp=1
hank spends luck to lift the roll
#= Hank last_roll.result=7-9 sheet.luck=1 xp=0
#= Hound sheet.harm=4
dot patches up hank 5 4
#= Hank sheet.harm=2 sheet.unstable=false
dot beguiles hank 6 4
#= Dot sheet.strings.Hank=1
dot pulls a string on hank
pick rumor
hank rumors coward
#= Hank 'sheet.rumors=["coward"]'
#! dot pull hank
hank gains a string on dot
hank takes 1 harm
hank heals 2 harm
#= Hank sheet.harm=1 sheet.strings.Dot=1
hank brawl hound 5 5
#= Hound sheet.harm=7
hound dies
session close
