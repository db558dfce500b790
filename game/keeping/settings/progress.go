package settings

import (
	"encoding/json"

	"offguard/game/simulation/world"
)

// Progress is what the player has achieved.
type Progress struct {
	Version int             `json:"version"`
	Won     map[string]Best `json:"won"` // by mission or heist
}

// Best is the best of each rating over all the wins of one mission.
type Best struct {
	Unseen    bool  `json:"unseen"`
	Harmless  bool  `json:"harmless"`
	Ticks     int64 `json:"ticks"`
	Valuables int   `json:"valuables,omitempty"`
}

// ParseProgress reads progress. With an error it returns none.
func ParseProgress(data []byte) (p Progress, err error) {
	if err := decode("your progress", data, &p); err != nil {
		return Progress{}, err
	}
	return p, nil
}

// Encode returns the record that ParseProgress reads.
func (p Progress) Encode() ([]byte, error) {
	p.Version = version
	return json.Marshal(p)
}

// Add counts a win.
func (p *Progress) Add(mission string, rating world.Rating) {
	best, before := p.Won[mission]
	if !before || rating.Ticks < best.Ticks {
		best.Ticks = rating.Ticks
	}
	best.Unseen, best.Harmless = best.Unseen || rating.Unseen, best.Harmless || rating.Harmless
	best.Valuables = max(best.Valuables, rating.Valuables)
	if p.Won == nil {
		p.Won = map[string]Best{}
	}
	p.Won[mission] = best
}

// Merge takes in the wins of another record.
func (p *Progress) Merge(other Progress) {
	for mission, best := range other.Won {
		p.Add(mission, world.Rating(best))
	}
}
