// Package thief has the computer's players, who play through ordinary inputs. The bot is a sparring partner
// who respawns. The rest play to win, once: the rival with care, and the sprinter, the brawler and the smoker without.
// A player is no part of the simulated state, so a replay of his inputs needs none of this.
package thief

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"offguard/game/simulation/bot"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief/brain"
	"offguard/game/simulation/world"
)

// The players' names.
const (
	Bot      = "bot"
	Rival    = brain.Rival
	Sprinter = brain.Sprinter
	Brawler  = brain.Brawler
	Smoker   = brain.Smoker
)

// Names lists the players.
var Names = []string{Bot, Rival, Sprinter, Brawler, Smoker}

// Player plays the thief in one run. It is not for concurrent use.
type Player struct {
	bot   *bot.Bot // or else he has a brain
	brain *brain.Brain
	eyes  Eyes
}

// New returns the player with a name, whose whims follow from seed. If traced is set, his brain keeps its events.
func New(name string, seed uint64, traced bool) (*Player, error) {
	switch {
	case name == Bot:
		return &Player{bot: bot.New(seed)}, nil
	case !slices.Contains(Names, name):
		return nil, fmt.Errorf("there is no player called %.40q; there are %s", name, strings.Join(Names, ", "))
	}
	b, err := brain.New(name, seed, traced)
	return &Player{brain: b, eyes: Eyes{Keen: name != Rival}}, err
}

// Name returns one of [Names].
func (p *Player) Name() string {
	if p.bot != nil {
		return Bot
	}
	return p.brain.Thief().Identity.Kind
}

// Respawns reports whether he begins again when he has won or lost, so that his run never ends.
func (p *Player) Respawns() bool { return p.bot != nil }

// Brain returns what he thinks with, or nil for the bot.
func (p *Player) Brain() *brain.Brain { return p.brain }

// Input decides the next tick's input. Call it once before each tick. It does not change the simulated state.
func (p *Player) Input(s *sim.Sim) world.Input {
	switch {
	case p.bot != nil:
		return p.bot.Input(s)
	case !s.World.ThiefAbout():
		return world.Input{}
	}
	return p.brain.Think(p.eyes.Look(s))
}

// Memory is a player between two ticks, as a save keeps him. It is zero for a person.
type Memory struct {
	Bot   *bot.Bot `json:",omitempty"`
	Thief *Mind    `json:",omitempty"`
}

// Mind is the memory of a player who has a brain.
type Mind struct {
	Name  string
	Eyes  Eyes
	Brain json.RawMessage
}

// Name returns the player's, or "" for a person.
func (m Memory) Name() string {
	switch {
	case m.Bot != nil:
		return Bot
	case m.Thief != nil:
		return m.Thief.Name
	}
	return ""
}

// Memory returns a copy of all that he remembers. p may be nil.
func (p *Player) Memory() (Memory, error) {
	switch {
	case p == nil:
		return Memory{}, nil
	case p.bot != nil:
		return Memory{Bot: p.bot.Clone()}, nil
	}
	state, err := p.brain.Save()
	return Memory{Thief: &Mind{p.Name(), p.eyes.Clone(), state}}, err
}

// Player returns one who goes on exactly as the remembered one would, or nil for a person.
func (m Memory) Player(traced bool) (*Player, error) {
	switch {
	case m.Bot != nil:
		return &Player{bot: m.Bot.Clone()}, nil
	case m.Thief == nil:
		return nil, nil
	}
	b, err := brain.New(m.Thief.Name, 0, traced)
	if err == nil {
		err = b.Load(m.Thief.Brain)
	}
	if err != nil {
		return nil, fmt.Errorf("the player: %w", err)
	}
	return &Player{brain: b, eyes: m.Thief.Eyes.Clone()}, nil
}
