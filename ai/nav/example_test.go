package nav_test

import (
	"fmt"
	"image"

	"offguard/ai/nav"
)

func Example() {
	grid := &nav.Grid{Width: 3, Height: 2, Open: []bool{
		true, false, true,
		true, true, true,
	}}
	finder := nav.NewFinder(grid)
	fmt.Println(finder.Path(nil, image.Pt(0, 0), image.Pt(2, 0), 100))

	grid.Open[4] = false // the door shuts
	fmt.Println(finder.Path(nil, image.Pt(0, 0), image.Pt(2, 0), 100))
	// Output:
	// [(0,0) (0,1) (1,1) (2,1) (2,0)] <nil>
	// [] there is no path
}
