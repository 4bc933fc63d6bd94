package arena

// matrix is square.
type matrix [][]float64

func newMatrix(size int) matrix {
	m := make(matrix, size)
	for i := range m {
		m[i] = make([]float64, size)
	}
	return m
}

func dot(a, b []float64) (sum float64) {
	for i, x := range a {
		sum += x * b[i]
	}
	return sum
}

func (m matrix) times(vector []float64) []float64 {
	product := make([]float64, len(m))
	for i, row := range m {
		product[i] = dot(row, vector)
	}
	return product
}

// centredInverse inverts, in place, a covariance of numbers whose sum is fixed.
// The result is right for vectors that sum to 0.
func (m matrix) centredInverse() matrix {
	// A constant everywhere gives the sum a variance. The ridge does as much for
	// a player that has met nobody. Then m is positive definite, and needs no pivoting.
	const ridge = 1e-9
	for i, row := range m {
		for j := range row {
			row[j]++
		}
		row[i] += ridge
	}
	for k, pivotRow := range m { // Gauss-Jordan
		pivot := pivotRow[k]
		pivotRow[k] = 1
		for j := range pivotRow {
			pivotRow[j] /= pivot
		}
		for i, row := range m {
			if i == k {
				continue
			}
			factor := row[k]
			row[k] = 0
			for j := range row {
				row[j] -= factor * pivotRow[j]
			}
		}
	}
	return m
}
