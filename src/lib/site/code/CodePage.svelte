<script lang="ts">
  import { replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { CHOICE_NAMES } from '$lib/workbench/place';
  import { openRecording } from '$lib/workbench/open-recording';
  import { sameProgram } from '$lib/workbench/saved-programs.svelte';
  import { programName } from '$lib/workbench/program-name';
  import { Runner } from '$lib/workbench/runner.svelte';
  import { fragmentOf, isLink, workInFragment } from '$lib/workbench/work';
  import Workbench from '$lib/workbench/Workbench.svelte';
  import { Workspace } from '$lib/workbench/workspace.svelte';
  import { preferredCode } from '$lib/challenges/drafts';
  import { EXAMPLES } from '$lib/editor/examples';
  import { PROGRAM_LANGUAGES } from '$lib/recording/events';
  import { holdsRecording } from '$lib/recording/fragment';
  import { textInFragment } from '$lib/recording/streams';
  import { oneOf } from '$lib/settings/parsers';
  import { namedIn, Reader } from '$lib/settings/read';
  import type { Written } from '$lib/settings/schema';
  import { queryOf } from '$lib/settings/write';
  import { downloader } from '$lib/engines/stored/downloader';
  import { workbenchWordsFor } from '$lib/workbench/words';
  import { placeLeft, rememberPlace, siteFolder } from '../address';
  import { keepingLanguage, pageLanguage } from '../language';
  import Shell from '../Shell.svelte';
  import { Presentation } from '../present/presentation.svelte';
  import Presenter from '../present/Presenter.svelte';
  import Share from '../share/Share.svelte';
  import ShareDialog from '../share/ShareDialog.svelte';
  import { iframeTag } from '$lib/sharing/html';
  import { programSubject } from '$lib/sharing/program-subject';
  import type { Subject } from '$lib/sharing/subject';
  import { withSiteWords } from '../words';

  const FRAME_HEIGHT = 800;

  let words = $state.raw(withSiteWords(workbenchWordsFor(pageLanguage())));
  const query = new URLSearchParams(location.search);
  const download = downloader(siteFolder());
  const runner = new Runner(download, () => words.tag, asked);
  let problem = $state('');

  /** Safari allows few history writes, so the address waits for a pause in the typing. */
  const LULL_MS = 400;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const workspace = new Workspace(() => {
    clearTimeout(timer);
    timer = setTimeout(writeAddress, LULL_MS);
  });

  function fragment(): string {
    const { isDraft, saved, work } = workspace;
    return isDraft && !saved.hasUnsaved ? '' : fragmentOf(work);
  }

  function writeAddress(): void {
    const query = queryOf({ ...keepingLanguage(words), ...asked() });
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- the path is the page's own
    replaceState(location.pathname + query + fragment(), {});
  }

  function switchLanguage(lang: string): void {
    words = withSiteWords(workbenchWordsFor(lang));
    runner.outcome?.playback?.configure({ lang });
    writeAddress();
  }

  /** Opening shows a program. Only Run runs it. */
  function openLink(hash = location.hash): void {
    if (holdsRecording(hash)) return void openRecordingIn(hash);
    if (!isLink(hash)) return;
    const work = workInFragment(hash);
    runner.clear();
    problem = work ? '' : words.bench.badLink;
    if (work) workspace.openLink(work);
    else workspace.openDraft();
  }

  async function openRecordingIn(hash: string): Promise<void> {
    problem = await openRecording(textInFragment(hash), runner, words, (_, program) =>
      workspace.openLink(program),
    );
  }

  function openExample(): string {
    const reader = new Reader(namedIn(query, ['example', 'code']));
    const example = reader.read('example', oneOf(EXAMPLES));
    const language = reader.read('code', oneOf(PROGRAM_LANGUAGES));
    if (example) workspace.openExample(example, language ?? preferredCode());
    return reader.problems.map(words.problem).join(' ');
  }

  // A reload or Back may come before the address has caught up with the typing.
  const left = placeLeft();
  if (left === undefined && !isLink(location.hash) && !holdsRecording(location.hash))
    problem = openExample();
  else openLink(left);

  /** An address that gives a program asks for a board for that one, and otherwise for any. */
  const askedOf = workspace.isDraft ? undefined : workspace.opened;
  function asked(): Written {
    const applies = askedOf === undefined || workspace.opened === askedOf;
    return applies ? namedIn(query, CHOICE_NAMES) : {};
  }

  const name = $derived(programName(workspace, runner, words));

  const title = $derived(name ?? words.bench.title);
  const presentation = new Presentation();
  /** Undefined once the program has been edited. */
  const playback = $derived.by(() => {
    const { outcome } = runner;
    return outcome && sameProgram(outcome.report.recording.program, workspace.work)
      ? outcome.playback
      : undefined;
  });
  const presented = $derived(presentation.panels && playback);
  $effect(() => {
    if (playback) playback.presentedPanels = presentation.panels;
  });
  let shared = $state.raw<Subject | 'program'>();

  function share(): void {
    playback?.stop();
    shared = playback ? programSubject(playback, title, runner.openedFile) : 'program';
  }

  async function present(): Promise<void> {
    if (!playback) await runner.run(workspace.work);
    if (playback) presentation.start(playback);
  }
</script>

<svelte:window onhashchange={() => openLink()} onpagehide={() => rememberPlace(fragment())} />

<Shell
  {words}
  page="code"
  title={[name, words.bench.title, words.site.name].filter(Boolean).join(' · ')}
  bare={self !== top || !!presented}
  onlanguage={switchLanguage}
>
  {#snippet actions()}
    <button onclick={share}>{words.site.share.title}</button>
    <button onclick={present}>{words.present.open}</button>
  {/snippet}
  <Workbench
    {words}
    {name}
    {workspace}
    {runner}
    {download}
    checkUrl={resolve('/check/') + queryOf(keepingLanguage(words))}
    hidden={!!presented}
    bind:problem
  />
  {#if presented}<Presenter playback={presented} {presentation} />{/if}
  {#if shared === 'program'}
    {const path = $derived(`code/${queryOf({ lang: words.tag })}${fragmentOf(workspace.work)}`)}
    <ShareDialog
      {words}
      fields={(site) => [
        {
          ...words.site.share.link,
          hint: words.site.share.programLink,
          rows: 3,
          text: site + path,
        },
        {
          ...words.site.share.iframe,
          rows: 4,
          text: iframeTag(site + path, title, FRAME_HEIGHT),
        },
      ]}
      onclose={() => (shared = undefined)}
    >
      <p>{words.site.share.notRun}</p>
    </ShareDialog>
  {:else if shared}
    <Share {words} subject={shared} onclose={() => (shared = undefined)} />
  {/if}
</Shell>
