// Package random gives each agent a seeded stream whose whole state is one
// number, so that it is copied, saved and hashed with the agent.
package random

import "math/bits"

// Stream is a SplitMix64 generator. It is also a [math/rand/v2.Source].
type Stream uint64

// New returns the stream with the given number among those of a seed.
func New(seed, number uint64) Stream {
	s := Stream(seed)
	s = Stream(s.Uint64() + number)
	return Stream(s.Uint64())
}

// Uint64 returns the next value.
func (s *Stream) Uint64() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1. n must be positive.
func (s *Stream) Below(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

// Between returns a number from low to high, both included.
func (s *Stream) Between(low, high int) int { return low + s.Below(high-low+1) }
