package sound

import (
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	synth "offguard/assets/sound"
)

// player is the one stream that a process can have. It would stop if it were collected.
var player *oto.Player

// Open starts the sound in the background: in a browser, after the first click, tap or key.
// With no sound device nothing happens. This uses oto itself, because Ebitengine's audio
// package would end the game instead. Call it once.
func (d *Director) Open() {
	go prepare()
	go func() { _ = connect(d.mixer) }()
}

// prepare synthesises every clip, in about a millisecond of each frame.
func prepare() {
	const turn, frame = time.Millisecond, time.Second / 60
	began := time.Now()
	for _, clip := range synth.Clips() {
		clip.Prepare(func() {
			if time.Since(began) > turn {
				time.Sleep(frame)
				began = time.Now()
			}
		})
	}
}

func connect(m *mixer) error {
	buffer := 32 * time.Millisecond
	if runtime.GOOS == "js" { // it is refilled only between frames
		buffer *= 2
	}
	quietenDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: synth.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: buffer, ApplicationName: "Offguard",
	})
	if err != nil {
		return err
	}
	<-ready
	if err := context.Err(); err != nil {
		return err
	}
	m.hush() // what was cued meanwhile is stale
	player = context.NewPlayer(m)
	player.SetBufferSize(int(buffer*synth.Rate/time.Second) * frameSize)
	player.Play()
	return nil
}
