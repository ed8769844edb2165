/* The native quadratic baselines. Reads a row from stdin, and prints each one's best time in ms. */

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static int64_t nums[10000], dp[10000], next[10000];
static int n;

static int64_t max(int64_t a, int64_t b) { return a > b ? a : b; }

static int64_t rolling(void) {
  memcpy(dp, nums, n * sizeof *dp);
  for (int i = n - 2; i >= 0; i--)
    for (int j = i + 1; j < n; j++) dp[j] = max(nums[i] - dp[j], nums[j] - dp[j - 1]);
  return dp[n - 1];
}

static void fill(int64_t *restrict to, const int64_t *restrict from, int d) {
  for (int i = 0; i < n - d; i++) to[i] = max(nums[i] - from[i + 1], nums[i + d] - from[i]);
}

static int64_t diagonals(void) {
  memcpy(dp, nums, n * sizeof *dp);
  for (int d = 1; d < n; d++) fill(d % 2 ? next : dp, d % 2 ? dp : next, d);
  return n % 2 ? dp[0] : next[0];
}

static void report(int64_t (*volatile solve)(void)) {
  double best = 1e9;
  int64_t lead = 0;
  for (int round = 0; round < 15; round++) {
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    lead = solve();
    clock_gettime(CLOCK_MONOTONIC, &end);
    double ms = (end.tv_sec - start.tv_sec) * 1e3 + (end.tv_nsec - start.tv_nsec) / 1e6;
    if (ms < best) best = ms;
  }
  printf("%f %" PRId64 "\n", best, lead);
}

int main(void) {
  while (n < 10000 && scanf("%" SCNd64, &nums[n]) == 1) n++;
  report(rolling);
  report(diagonals);
}
