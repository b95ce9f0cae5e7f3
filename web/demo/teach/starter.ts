import type { Group } from './store.ts';

/** Made up for this page, to show how teaching works. They are no record of how people speak. */
export const STARTER: Group[] = [
  {
    label: 'English',
    text: `I don't know where she has gone.
The children are playing outside in the rain.
What would you like to have for dinner?
My brother works at the station on Saturdays.
It was too cold to go swimming yesterday.
Could you please close the window?
They have been waiting for more than an hour.
She said that she would be home before dark.
We are going to the market in the morning.
There is nothing left in the fridge.
How much does this one cost?
I think you should talk to your mother.
The old house was sold last year.
He doesn't want to come with us.
Thank you, that was very kind of you.`,
  },
  {
    label: 'Scots',
    text: `Ah dinnae ken whit ye're on aboot.
The bairns are awa tae their beds.
It's gey dreich ootside the day.
Whaur hae ye been aw nicht?
She cannae find her wee dug onywhere.
Gie's a haun wi the messages, will ye?
He's no been weel since he cam hame.
We'll gang doon tae the toon the morn.
Dinnae fash yersel, it'll aw be fine.
Ma faither bides in a wee hoose by the kirk.
Ye'll hae had yer tea, then?
Ah wisnae expectin sic a braw day.
Thae auld fowk ken awbody roond here.
Whit a muckle mess ye've made o it.
Ah'm no gaun oot in that cauld wind.`,
  },
  {
    label: 'Pidgin',
    text: `How you dey, my broda?
Abeg make you wait small, I dey come.
Wetin dey happen for dis place?
I no sabi wetin dem dey talk.
Di pikin don chop finish.
Na so e be for our side o.
Make we go market before rain start.
Dis food sweet well well.
Dem don carry di motor go.
No wahala, I go call you later.
Una no go believe wetin I see today.
E don tey wey I see you.
My oga talk say e no go come.
Na who tell you say I get moni?
I wan comot for house now now.`,
  },
];
