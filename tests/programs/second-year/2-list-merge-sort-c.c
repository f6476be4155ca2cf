#include <stdio.h>
#include <stdlib.h>

struct item {
	int key;
	struct item *next;
};

static struct item *merge(struct item *a, struct item *b)
{
	if (!a)
		return b;
	if (!b)
		return a;
	if (a->key <= b->key) {
		a->next = merge(a->next, b);
		return a;
	}
	b->next = merge(a, b->next);
	return b;
}

static void msort(struct item **head)
{
	struct item *a = *head, *b, *slow, *fast;

	if (!a || !a->next)
		return;
	for (slow = a, fast = a->next; fast && fast->next; fast = fast->next->next)
		slow = slow->next;
	b = slow->next;
	slow->next = NULL;
	msort(&a);
	msort(&b);
	*head = merge(a, b);
}

int main(void)
{
	struct item *head = NULL, *p;
	int k;

	while (scanf("%d", &k) == 1) {
		if (!(p = malloc(sizeof(*p))))
			return 1;
		p->key = k;
		p->next = head;
		head = p;
	}
	msort(&head);
	while ((p = head)) {
		head = p->next;
		printf("%d%s", p->key, head ? ", " : "\n");
		free(p);
	}
	return 0;
}
