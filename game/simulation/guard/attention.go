package guard

import (
	"offguard/ai/bt"
	"offguard/levels/geom"
)

// longestSight bounds a cone that a leaf has sharpened, so that he thinks on every tick while the thief could be in it.
const longestSight = 28 * geom.Tile

// Attention is how a leaf has dulled or sharpened a guard's senses until he leaves his mode, in percent more than his kind's.
type Attention struct{ Sight, Cone, Notice, Hearing int16 }

var (
	sightPercent   = bt.Input[uint8]("sight").Default(100)
	conePercent    = bt.Input[uint8]("cone").Default(100)
	noticePercent  = bt.Input[uint8]("notice").Default(100)
	hearingPercent = bt.Input[uint8]("hearing").Default(100)
)

var _ = register(bt.Instant("Senses", func(g *Guard, call *bt.Call) bt.Status {
	more := func(port bt.Port[uint8]) int16 { return int16(port.Get(call)) - 100 }
	g.Agenda.Attention = Attention{more(sightPercent), more(conePercent), more(noticePercent), more(hearingPercent)}
	return bt.Success
}, sightPercent, conePercent, noticePercent, hearingPercent))

func scaled[T ~int | ~int32](usual T, more int16) T {
	return T(int64(usual) * (100 + int64(more)) / 100)
}

func (g *Guard) sight() (reach geom.Length, spread geom.Angle) {
	usual, now := &g.kind.senses, &g.Agenda.Attention
	if now.Sight == 0 && now.Cone == 0 {
		return usual.sight, usual.spread
	}
	return min(scaled(usual.sight, now.Sight), longestSight), geom.Angle(min(scaled(int(usual.spread), now.Cone), int(90*geom.Degree)))
}

// notice and hearing are in percent of a swordsman's.
func (g *Guard) notice() int { return scaled(g.kind.senses.notice, g.Agenda.Attention.Notice) }
func (g *Guard) hearing() int {
	return min(scaled(g.kind.senses.hearing, g.Agenda.Attention.Hearing), 200)
}
