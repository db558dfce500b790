package scenario

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"offguard/ai/agenttest"
	"offguard/ai/bt"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// move is an input that the thief holds for some ticks. Unlike a step, it takes no notice of what happens.
type move struct {
	world.Input
	ticks int64
}

var (
	bearings    = []string{"east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"}
	compassWays = []geom.Vec{{X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: -1, Y: 1}, {X: -1}, {X: -1, Y: -1}, {Y: -1}, {X: 1, Y: -1}}

	moveLine = regexp.MustCompile(`^(?:(stand|crouch)|(sneak|walk|sprint) (\S+)) for ([^\s,]+)(, ?strike)?(?:, ?throw (pebble|smoke|stun))?(?: at (\S+[^\s,]))?(, ?use)?(, ?respawn)?$`)
)

// compassWay is the Move that the keys give.
func compassWay(i int) geom.Vec { return compassWays[i].Scale(int64(geom.Tile), 1) }

// readMoves reads a section that begins on the line after at.
func readMoves(at bt.Source, text string) (moves []move, err error) {
	moves = []move{}
	for line := range agenttest.Lines(at.File, text) {
		m, err := readMove(strings.Join(strings.Fields(strings.ToLower(line.Text)), " "))
		if line.Source.Line += at.Line; err != nil {
			return nil, line.Blame(err)
		}
		moves = append(moves, m)
	}
	return moves, nil
}

func readMove(text string) (m move, err error) {
	parts := moveLine.FindStringSubmatch(text)
	if parts == nil {
		return m, errors.New(`write a move as "stand for 2s", "sneak north-east for 0.5s" or "walk 1,-3 for 0.02s, throw pebble at 4,-2"`)
	}
	gait, way, lasts, aim := parts[1]+parts[2], parts[3], parts[4], parts[7]
	m.Input = world.Input{
		Sneak: gait == "sneak" || gait == "crouch", Sprint: gait == "sprint",
		Strike: parts[5] != "", Throw: items[parts[6]], Use: parts[8] != "", Respawn: parts[9] != "",
	}
	duration, err := time.ParseDuration(lasts)
	if m.ticks = int64(duration.Round(time.Second/world.Second) / (time.Second / world.Second)); err != nil || m.ticks < 1 || m.ticks > thief.Patience {
		return m, fmt.Errorf("%.40q is not a time from 0.02s to 20m", lasts)
	}
	if m.Move, err = readWay(way); err == nil {
		m.Aim, err = readWay(aim)
	}
	return m, err
}

// readWay reads a point of the compass, or tiles to the east and to the south.
func readWay(text string) (geom.Vec, error) {
	if i := slices.Index(bearings, text); i >= 0 {
		return compassWay(i), nil
	} else if text == "" {
		return geom.Vec{}, nil
	}
	const most = 2048
	east, south, _ := strings.Cut(text, ",")
	x, errX := strconv.ParseFloat(east, 64)
	y, errY := strconv.ParseFloat(south, 64)
	if errX != nil || errY != nil || !(max(x, -x, y, -y) <= most) {
		return geom.Vec{}, fmt.Errorf("%.40q is not a direction such as north-east, or tiles east and south such as 4,-2.5", text)
	}
	return geom.Vec{X: geom.FromTiles(x), Y: geom.FromTiles(y)}, nil
}

// wayText has enough digits for [readWay] to give the same again.
func wayText(v geom.Vec) string {
	for i, name := range bearings {
		if v == compassWay(i) {
			return name
		}
	}
	number := func(l geom.Length) (text string) {
		for digits := 0; ; digits++ {
			text = strconv.FormatFloat(l.Tiles(), 'f', digits, 64)
			if read, _ := strconv.ParseFloat(text, 64); geom.FromTiles(read) == l {
				return text
			}
		}
	}
	return number(v.X) + "," + number(v.Y)
}

func (m move) String() string {
	text := "walk " + wayText(m.Move)
	switch {
	case m.Move.IsZero() && m.Sneak:
		text = "crouch"
	case m.Move.IsZero():
		text = "stand"
	case m.Sneak:
		text = "sneak " + wayText(m.Move)
	case m.Sprint:
		text = "sprint " + wayText(m.Move)
	}
	text += fmt.Sprintf(" for %.2fs", float64(m.ticks)/world.Second)
	add := func(wanted bool, words string) {
		if wanted {
			text += words
		}
	}
	add(m.Strike, ", strike")
	for name, item := range items {
		add(m.Throw == item, ", throw "+name)
	}
	add(!m.Aim.IsZero(), " at "+wayText(m.Aim))
	add(m.Use, ", use")
	add(m.Respawn, ", respawn")
	return text
}

// movesOf gathers each tick's input into moves. With some slack, it joins directions that differ by no more, and rounds.
func movesOf(inputs []world.Input, slack geom.Angle) (moves []move) {
	var first world.Input // of the last move
	var gone geom.Vec     // the sum of its directions
	for _, in := range inputs {
		in.Sprint = in.Sprint && !in.Move.IsZero()
		if in.Sneak = in.Sneak && !in.Sprint; !in.Strike && in.Throw == world.Nothing {
			in.Aim = geom.Vec{}
		}
		like := in
		if slack > 0 {
			in.Aim, like.Aim = rounded(in.Aim, 10), rounded(in.Aim, 10)
			if !in.Move.IsZero() && !first.Move.IsZero() && in.Move.Angle().Gap(first.Move.Angle()) <= slack {
				like.Move = first.Move
			}
		}
		if len(moves) == 0 || like != first {
			moves, first, gone = append(moves, move{Input: in}), in, geom.Vec{}
		}
		m := &moves[len(moves)-1]
		if m.ticks++; slack > 0 && !in.Move.IsZero() {
			gone = gone.Add(in.Move.Resize(geom.Tile))
			m.Move = rounded(gone.Resize(geom.Tile), 100)
			if x, y := m.Move.X, m.Move.Y; x == y || x == -y {
				m.Move = geom.Vec{X: max(-1, min(x, 1)) * geom.Tile, Y: max(-1, min(y, 1)) * geom.Tile}
			}
		}
	}
	return moves
}

// rounded gives each part of v in so many steps to a tile.
func rounded(v geom.Vec, steps float64) geom.Vec {
	round := func(l geom.Length) geom.Length { return geom.FromTiles(math.Round(l.Tiles()*steps) / steps) }
	return geom.Vec{X: round(v.X), Y: round(v.Y)}
}

// follow returns the input of each tick in turn. After the last move he stands.
func follow(moves []move) func() world.Input {
	var held int64
	return func() world.Input {
		if len(moves) > 0 && held == moves[0].ticks {
			moves, held = moves[1:], 0
		}
		if len(moves) == 0 {
			return world.Input{}
		}
		held++
		return moves[0].Input
	}
}
