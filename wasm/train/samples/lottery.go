package samples

import "math/rand/v2"

// lottery draws an index by weight in constant time, by Walker's alias method.
type lottery []ticket

type ticket struct {
	keep  float32
	alias int32
}

func newLottery(weights []float64) lottery {
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	if total == 0 {
		return nil
	}
	tickets, shares := make(lottery, len(weights)), make([]float64, len(weights))
	var under, over []int32
	place := func(i int32) {
		if shares[i] < 1 {
			under = append(under, i)
		} else {
			over = append(over, i)
		}
	}
	for i, weight := range weights {
		shares[i], tickets[i] = weight*float64(len(weights))/total, ticket{1, int32(i)}
		place(int32(i))
	}
	for len(under) > 0 && len(over) > 0 {
		poor, rich := under[len(under)-1], over[len(over)-1]
		under, over = under[:len(under)-1], over[:len(over)-1]
		tickets[poor] = ticket{float32(shares[poor]), rich}
		shares[rich] -= 1 - shares[poor]
		place(rich)
	}
	return tickets
}

func (l lottery) draw(random *rand.Rand) int { return l.pick(random.Uint64()) }

func (l lottery) place(bits uint64) int     { return int(bits >> 32 * uint64(len(l)) >> 32) }
func (l lottery) ticket(bits uint64) ticket { return l[l.place(bits)] }

func (l lottery) pick(bits uint64) int {
	if ticket := l.ticket(bits); float32(uint32(bits)>>8)/(1<<24) >= ticket.keep {
		return int(ticket.alias)
	}
	return l.place(bits)
}

// Lottery draws indices in proportion to weights.
func Lottery(weights []float64) func(*rand.Rand) int { return newLottery(weights).draw }
