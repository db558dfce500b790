package main

import (
	"encoding/binary"
	"slices"
)

// byLikeness returns an order in which each text is followed by the one that has most in common with the last few.
func byLikeness(texts [][]byte) (order []int) {
	const (
		remembered = 4  // texts
		commonest  = 60 // a phrase that more texts have says little of any
	)
	phrases, users := make([][]uint32, len(texts)), map[uint32][]int{}
	for i, text := range texts {
		phrases[i] = samplePhrases(text)
		for _, phrase := range phrases[i] {
			users[phrase] = append(users[phrase], i)
		}
	}
	placed, shared := make([]bool, len(texts)), make([]int, len(texts))
	for first := range texts {
		for next := first; !placed[next]; {
			placed[next], order = true, append(order, next)
			var candidates []int
			for recency, earlier := range order[max(0, len(order)-remembered):] {
				for _, phrase := range phrases[earlier] {
					if others := users[phrase]; len(others) <= commonest {
						for _, other := range others {
							if shared[other] == 0 {
								candidates = append(candidates, other)
							}
							shared[other] += recency + 1
						}
					}
				}
			}
			best := 0.0
			for _, other := range candidates {
				if likeness := float64(shared[other]) / float64(len(phrases[other])+16); likeness > best && !placed[other] {
					next, best = other, likeness
				}
				shared[other] = 0
			}
		}
	}
	return order
}

// samplePhrases returns the hashes of one in four of a text's runs of 12 bytes. Every text chooses the same runs.
func samplePhrases(text []byte) (hashes []uint32) {
	for ; len(text) >= 12; text = text[1:] {
		hash := (binary.LittleEndian.Uint64(text)*0x9e3779b97f4a7c15 ^ binary.LittleEndian.Uint64(text[4:])) * 0xff51afd7ed558ccd
		if hash>>62 == 0 {
			hashes = append(hashes, uint32(hash>>24))
		}
	}
	slices.Sort(hashes)
	return slices.Compact(hashes)
}
