package guard

import "offguard/game/simulation/world"

// intents is what a guard says as he starts a planned step, or a part of an attack. Tree files use Say.
var intents = map[string]string{
	stepTakeCover: "Taking cover!|I'll shoot from cover!",
	stepKeepRange: "Keep him off me!|I need room to shoot!",
	stepCloseIn:   "Moving up!|I need a clear shot!",
	stepGoFetch:   "Out of bolts! Cover me!|I need more bolts!",
	stepReload:    "Reloading!",
	stepAim:       "Hold still...|I have him!",
	stepGoToBell:  "I'll ring the bell!|To the bell!",
	stepGoLook:    "Spread out and find him!|He's here somewhere.",
	stepGoToBody:  "Man down! Let me see him.",
	stepGoFlush:   "I saw you get in there!",
	awaitTurn:     "He's yours. I'm next!|Hem him in!|After you!",
}

// announce says what he is starting, unless he has only just spoken.
func (s *Speech) announce(lines string) {
	if lines != "" && !s.g.kind.smells && s.g.Now()-s.Tick > 3*world.Second/2 {
		s.say(lines)
	}
}
