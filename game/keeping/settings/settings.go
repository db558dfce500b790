package settings

import (
	"encoding/json"

	"offguard/game/simulation/world"
)

// The limits of Settings.Scale.
const (
	SmallestScale = 80
	LargestScale  = 150
)

// Settings are the player's choices.
type Settings struct {
	Version    int               `json:"version"`
	Effects    int               `json:"effects"` // volume, from 0 to 100
	Music      int               `json:"music"`
	Fullscreen bool              `json:"fullscreen"`
	Scale      int               `json:"scale"` // of the interface, as a percentage; 0 suits it to the window
	Calm       bool              `json:"calm"`  // less shake and flashing
	Difficulty world.Difficulty  `json:"difficulty"`
	Keys       map[string]string `json:"keys,omitempty"` // by action
}

// Default returns a new player's settings.
func Default() Settings { return Settings{Version: version, Effects: 80, Music: 70} }

// Parse reads settings, and brings numbers within their limits. With an error it returns the defaults.
func Parse(data []byte) (Settings, error) {
	s := Default()
	if err := decode("your settings", data, &s); err != nil {
		return Default(), err
	}
	s.Version, s.Effects, s.Music = version, max(0, min(s.Effects, 100)), max(0, min(s.Music, 100))
	if s.Scale != 0 {
		s.Scale = max(SmallestScale, min(s.Scale, LargestScale))
	}
	return s, nil
}

// Encode returns the record that Parse reads.
func (s Settings) Encode() ([]byte, error) { return json.Marshal(s) }

// Interface returns how much larger than usual to draw the interface. A point
// is usualSize of the system's own pixels; left to itself, it grows when that is less than one.
func (s Settings) Interface(usualSize float64) float64 {
	if s.Scale != 0 {
		return float64(s.Scale) / 100
	}
	return max(1, min(1/usualSize, LargestScale/100.0))
}
