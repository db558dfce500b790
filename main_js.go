// Offguard is a stealth game whose guards show how they think.
package main

import "offguard/game/page"

func main() { page.Run() }
