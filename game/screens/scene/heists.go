package scene

import (
	"math/rand/v2"
	"slices"
	"time"

	"offguard/game/keeping/library"
	"offguard/game/screens/menu"
	"offguard/game/words"
	"offguard/levels/heist"
)

// heistOf reads the name that a heist gives its level. A map that is only called "heist" is none.
func heistOf(level string) (heist.Heist, bool) {
	h, ok := heist.Parse(level)
	return h, ok && h.String() == level
}

func heistEntry(h heist.Heist) menu.Entry {
	return menu.Entry{Name: h.String(), Title: h.Title(), Idea: h.Idea()}
}

func todaysEntry(h heist.Heist) menu.Entry {
	return menu.Entry{Name: h.String(), Title: "Today: " + h.Title(), Idea: "The same for everyone until midnight UTC. " + h.Idea()}
}

func randomEntry(h heist.Heist) menu.Entry {
	return menu.Entry{Name: h.String(), Title: "Random, " + h.Size.String() + ": " + h.Title(), Idea: h.Idea()}
}

// heistCaption says which heist it is, as another player would need to know.
func heistCaption(h heist.Heist) string {
	if day, dated := h.Day(); dated && h.Size == heist.Medium {
		return "The heist of " + day.Format("2 January 2006")
	}
	return words.Capital(h.String())
}

// randomHeist has a seed that is short enough to pass on by word of mouth, and is no day's.
func randomHeist(size heist.Size) heist.Heist {
	return heist.Heist{Seed: 1 + rand.Uint64N(999_999), Size: size}
}

// heistOffers is the list of heists: today's, a new one of each size, and those that have been played.
type heistOffers struct {
	today heist.Heist
	fresh [3]heist.Heist
}

// isStale reports whether the day has changed since the list was made.
func (o *heistOffers) isStale() bool { return o.today.Seed != heist.SeedOn(time.Now()) }

func (o *heistOffers) list(l *library.Library) (entries []menu.Entry) {
	const mostPlayed = 30
	var played []heist.Heist
	for _, e := range slices.Concat(l.Entries(library.KindRun), l.Entries(library.KindReplay)) {
		if h, ok := heistOf(e.Place.Level); ok && e.Place.Mission && !slices.Contains(played, h) {
			played = append(played, h)
		}
	}
	o.today = heist.Heist{Seed: heist.SeedOn(time.Now())}
	entries = append(entries, todaysEntry(o.today))
	for i, size := range [...]heist.Size{heist.Small, heist.Medium, heist.Large} {
		if o.fresh[i].Seed == 0 || slices.Contains(played, o.fresh[i]) {
			o.fresh[i] = randomHeist(size)
		}
		entries = append(entries, randomEntry(o.fresh[i]))
	}
	for _, h := range played[:min(len(played), mostPlayed)] {
		if h != o.today {
			entries = append(entries, menu.Entry{Name: h.String(), Title: h.Title(), Idea: heistCaption(h) + "."})
		}
	}
	return entries
}
