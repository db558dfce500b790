package art

// What stands on a mountain.

func paintPine(c canvas, p Piece) {
	const needles ink = 0x4c8c68
	c.column(6, 4, 4, 10, darkWood)
	for tier := range 4 {
		bottom, half := 7-8*tier-p.variant*tier/3, 13-3*tier+tier/2
		c.each(8-half, bottom-14, 2*half, 16, func(x, y int) {
			out := abs(2*x-15) / 2
			slope, fringe := y-(bottom-14)-out*13/half, bottom-1+speck(x>>1, tier, 3)
			switch {
			case slope < 0 || y > fringe:
			case p.snowy && y < fringe-2-speck(x/3, tier, 3) && (slope < 4 || y > bottom-6):
				c.dot(x, y, [2]ink{snowInk, snowShade}[min(max(x/9, 0), 1)])
			default:
				c.dot(x, y, needles.tone(8-2*(x-8)-min(1, max(0, y-fringe+1))*26-speck(x, y>>1, 3)*6))
			}
		})
	}
}

func paintBoulder(c canvas, p Piece) {
	const rock ink = 0xa8a4a8
	c.ball(1+p.variant/2, -11, 13, 20, rock.tone(4))
	c.ball(-1, -2, 18, 17, rock)
	c.line(6+p.variant, 1, 9, 6, 1, rock.tone(-36))
	c.line(9, 6, 7, 11, 1, rock.tone(-36))
	c.ball(p.variant%2*10-1, 9, 8, 6, rock.tone(-8))
}

func paintSledge(c canvas, p Piece) {
	c.rect(0, p.h-3, p.w-2, 2, iron.tone(20))
	c.line(p.w-3, p.h-3, p.w-2, p.h-9, 2, iron.tone(20))
	for x := 2; x < p.w-3; x += 7 {
		c.rect(x, p.h-6, 2, 3, darkWood)
	}
	c.box(0, 1, p.w-3, p.h-9, 2, wood)
	c.ball(1, -3, p.w-7, p.h-6, 0xb86058)
	for x := 5; x < p.w-8; x += 7 {
		c.rect(x, -2, 1, p.h-7, straw)
	}
}

// paintPelt spreads a white bearskin, head to the north.
func paintPelt(c canvas, w, h int) {
	const fur ink = 0xece4d4
	patch := func(x, y, w, h int) {
		c.eachInOval(x, y, w, h, func(x, y int) { c.dot(x, y, fur.tone(speck(x, y>>1, 3)*6-6)) })
	}
	for _, paw := range [...]xy{{Y: h / 5}, {X: w / 2, Y: h / 5}, {Y: h * 3 / 4}, {X: w / 2, Y: h * 3 / 4}} {
		patch(paw.X, paw.Y, w/2, h/5+1)
	}
	patch(w/5, h/8, w-w/5*2, h-h/8)
	c.stampCentred(w/2, 0, `...kk... ..LllL.. .LkllkL. TLllllLT .TLLLLT.`, materials)
}

// settleSnow whitens the top of whatever has been painted.
func (c canvas) settleSnow() {
	bounds, whole := c.painted(), canvas{img: c.img}
	for x := bounds.Min.X; x < bounds.Max.X; x++ {
		left := 2 + speck(x>>1, 0, 2)
		for y := bounds.Min.Y; y < bounds.Max.Y-5 && left >= 0; y++ {
			if c.img.RGBAAt(x, y).A == 255 {
				whole.dot(x, y, [2]ink{snowShade, snowInk}[min(left, 1)])
				left--
			}
		}
	}
}
