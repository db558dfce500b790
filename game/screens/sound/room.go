package sound

// room is a stone hall's reverberation: two all-pass filters smear the sound,
// and four delay lines feed it back into each other, a little duller each time.
type room struct {
	smears [2]delay
	walls  [4]delay
	dulled [4]float32
	now    int
}

// delay holds the recent past of a signal.
type delay [2048]float32

func (d *delay) at(time int) *float32 { return &d[time&(len(d)-1)] }

// The lengths are primes, so that the echoes do not coincide.
var (
	smearLengths = [2]int{149, 397}
	wallLengths  = [4]int{1021, 1301, 1597, 1949}
)

// reverberate adds the echo of a block to it.
func (r *room) reverberate(block *[blockSize]frame) {
	const smearing, feedback, brightness = 0.6, 0.78 / 2, 0.55
	for i := range block {
		f := &block[i]
		x := f.echo + faint
		for s := range r.smears {
			past := *r.smears[s].at(r.now - smearLengths[s])
			x += smearing * past
			*r.smears[s].at(r.now), x = x, past-smearing*x
		}
		for w := range r.walls {
			r.dulled[w] += (*r.walls[w].at(r.now - wallLengths[w]) - r.dulled[w]) * brightness
		}
		a, b, c, d := r.dulled[0], r.dulled[1], r.dulled[2], r.dulled[3]
		*r.walls[0].at(r.now) = x + feedback*(a+b+c+d)
		*r.walls[1].at(r.now) = x + feedback*(a-b+c-d)
		*r.walls[2].at(r.now) = x + feedback*(a+b-c-d)
		*r.walls[3].at(r.now) = x + feedback*(a-b-c+d)
		f.left, f.right = f.left+(a-d)/2, f.right+(b-c)/2
		r.now++
	}
}
