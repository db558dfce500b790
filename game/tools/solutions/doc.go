// Package solutions tests that the shipped missions are fair, and that their replays in levels/solutions win them.
package solutions
