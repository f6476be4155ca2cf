/* Left-leaning red-black tree: string -> int map, with invariant checks. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ARRAY_SIZE(a) (sizeof(a) / sizeof((a)[0]))
#define CHECK(cond)                                                     \
	do {                                                            \
		if (!(cond)) {                                          \
			fprintf(stderr, "%s:%d: %s\n", __func__,        \
				__LINE__, #cond);                       \
			abort();                                        \
		}                                                       \
	} while (0)

struct rb_node {
	struct rb_node *link[2];
	unsigned int red : 1;
	unsigned int value : 31;
	char key[];
};

static inline int is_red(const struct rb_node *n)
{
	return n && n->red;
}

static struct rb_node *rotate(struct rb_node *h, int dir)
{
	struct rb_node *x = h->link[!dir];

	h->link[!dir] = x->link[dir];
	x->link[dir] = h;
	x->red = h->red;
	h->red = 1;
	return x;
}

static struct rb_node *rb_put(struct rb_node *h, const char *key, int value)
{
	int cmp;

	if (!h) {
		h = calloc(1, sizeof(*h) + strlen(key) + 1);
		CHECK(h);
		strcpy(h->key, key);
		h->red = 1;
		h->value = value;
		goto out;
	}
	cmp = strcmp(key, h->key);
	if (!cmp)
		h->value = value;
	else
		h->link[cmp > 0] = rb_put(h->link[cmp > 0], key, value);

	if (is_red(h->link[1]) && !is_red(h->link[0]))
		h = rotate(h, 0);
	if (is_red(h->link[0]) && is_red(h->link[0]->link[0]))
		h = rotate(h, 1);
	if (is_red(h->link[0]) && is_red(h->link[1])) {
		h->red = 1;
		h->link[0]->red = h->link[1]->red = 0;
	}
out:
	return h;
}

static int black_height(const struct rb_node *h)
{
	int lh;

	if (!h)
		return 0;
	CHECK(!is_red(h->link[1]));
	CHECK(!(h->red && is_red(h->link[0])));
	lh = black_height(h->link[0]);
	CHECK(lh == black_height(h->link[1]));
	return lh + !h->red;
}

static void rb_walk(struct rb_node *h, void (*fn)(struct rb_node *, void *), void *ctx)
{
	if (!h)
		return;
	rb_walk(h->link[0], fn, ctx);
	fn(h, ctx);
	rb_walk(h->link[1], fn, ctx);
}

static void print_cb(struct rb_node *n, void *ctx)
{
	fprintf(ctx, "%s=%d (%s)\n", n->key, n->value, n->red ? "red" : "black");
}

int main(void)
{
	static const char *const keys[] = { "oak", "elm", "ash", "yew", "fir",
					    "pine", "birch", "elm", "lime", "teak" };
	struct rb_node *root = NULL;
	size_t i;

	for (i = 0; i < ARRAY_SIZE(keys); i++) {
		root = rb_put(root, keys[i], i);
		root->red = 0;
		black_height(root);
	}
	rb_walk(root, print_cb, stdout);
	printf("black height %d\n", black_height(root));
	return 0;
}
