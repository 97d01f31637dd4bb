import { Vocabulary } from '../names/lexicon';

/** What a title says its section is about. */
export const SECTION_TOPICS = new Vocabulary({
  handoffs: `hand off(|s), hand over(|s), escalation(|s), 交接, 핸드오프, 引き継ぎ`,
  workflow: `work flow(|s), flow(|s), pipeline(|s), process, sequence, order, chain, cycle, loop, lifecycle, steps,
    stages, phases, coordination, collaboration, communication, interaction(|s), orchestration, routing, protocol,
    how it works, fluxo(|s), flujo(|s), ciclo, processo, proceso, ordem, orden, secuencia, sequencia, flux, ablauf,
    flusso, процесс, порядок, цикл, 流程, 工作流, 协作, 顺序, 워크플로, 흐름, 파이프라인, 순서, フロー, 流れ, 手順`,
});

/** The labels of fields and the heads of columns that hold one end of a handoff. */
export const DIRECTIONS = new Vocabulary({
  to: `to, to (agent|role), receiver(|s), recipient(|s), target, target agent, destination, reader(|s), consumer(|s),
    next, next (agent|agents|step|steps|role|owner|stage|handoff), downstream, then, on (success|failure|pass|fail|completion),
    (|can |may )hand(|s) (off|over)(| to), hand(|s) to, hand off(s| targets| target| capabilities| rules| rule), hands work to,
    (|can |may )(delegate|delegates|invoke|invokes|call|calls|spawn|spawns|dispatches)(| to), delegation, sub agents used,
    (passes|sends|routes|reports|returns|delivers|outputs|output|feeds|forwards) (to|into), consumed by, followed by, reviewed by,
    para, destino, proximo(| agente| passo), siguiente(| agente| paso), (entrega|delega|passa|pasa|reporta) (a|para),
    handoff (para|a), hacia, vers, an, nach, ubergabe an, кому, передает, 交接(|给|对象), 移交(|给), 下游, 下一步, 接收方, 다음(| 단계| 에이전트), 次, 引き継ぎ先`,
  from: `from, from (agent|role), sender, source, source agent, writer, producer, upstream, previous, caller,
    (|usually |typically )(invoked|called|triggered|spawned|dispatched|delegated|launched|activated) by,
    (receives|receives work|takes|input|inputs|accepts|consumes|hand off|hand offs) from, receives, depends on, runs after,
    de, origem, origen, desde, (recebe|recibe) de, (invocado|acionado|chamado|llamado) por, von, от кого, 上游, 发送方, 来源`,
  escalation: `(|can )escalate(|s)(| to), escalation(| path| target| to), escala (a|para), 升级, 에스컬레이션`,
});

/** Fields that name an agent only after a preposition: "Input: the plan from Planner". */
export const GOODS = new Vocabulary({
  input: `input(|s), entrada(|s), 输入, 입력, 入力`,
  output: `output(|s), deliverable(|s), saida(|s), salida(|s), 输出, 출력, 出力`,
});

/** The labels of fields and the heads of columns that say who takes a step. */
export const ACTORS = new Vocabulary({
  actor: `(|lead |primary |responsible |sub )agent(|s), owner(|s), who, lead, actor, assignee, responsible, assigned to, (handled|performed) by,
    agente(|s), responsable, responsavel, verantwortlich, агент, исполнитель, ответственный, 负责(|人), 执行者, 담당(|자), 担当(|者)`,
});

/** The heads of the other columns of a table of handoffs. */
export const DETAILS = new Vocabulary({
  payload: `payload, what, artifact(|s), artefact(|s), deliverable(|s), output(|s), file, message, data, content, hands over,
    passes, context, artefato, artefacto, entregable, entregavel, 产物, 内容, 산출물, 成果物`,
  condition: `when, condition(|s), trigger(|s), if, gate, criteria, exit criteria, limit, quando, cuando, condicao, condicion,
    gatilho, 条件, 触发, 조건`,
});

export const VERBS = new Vocabulary({
  /** Followed by "to" and the receiver. These say "handoff" wherever they stand. */
  hands: `hand(|s|ed|ing) (off|over|back), hand offs, hands, handed, handing, delegat(e|es|ed|ing), deleg(a|ar|am|an|ue|uer|iert), repass(a|ar),
    encaminh(a|ar|e), deriv(a|ar), ubergibt, ubergeben, transmet`,
  escalates: `escalat(e|es|ed|ing|ion|ions), escal(a|ar|e|onar|ona), eskalier(t|en)`,
  /** The same, but also said of data and calls. */
  passes: `hand, pass(|es|ed|ing), send(|s|ing), sent, rout(e|es|ed|ing), return(|s|ed|ing), forward(|s|ed), submit(|s|ted),
    assign(|s|ed), deliver(|s|ed), report(|s), transfer(|s|red), dispatch(|es|ed), go(|es) back, loop(|s) back, goes, defer(|s),
    reassign(|s), pass(a|ar|e), pas(a|ar), envi(a|ar|e), entreg(a|ar), devolv(e|er), devuelve, retorn(a|ar), volta, vuelve,
    report(a|ar), asigna, atribui, envoie, renvoie, sendet`,
  /** So common that they tell a handoff only among handoffs. */
  gives: `giv(e|es|en), provid(e|es|ed), suppl(y|ies|ied), feed(|s), fed, shar(e|es|ed), publish(|es|ed), flag(|s|ged),
    rais(e|es|ed), relay(|s|ed), surfac(e|es|ed), present(|s|ed), push(|es|ed), mov(e|es|ed), proceed(|s), advanc(e|es),
    transition(|s), flow(|s), go, promot(e|es|ed), releas(es|ed), communicates, emits, outputs, refer(|s|red), yields`,
  /** The same, followed by the receiver at once. */
  tells: `alert(|s), signal(|s), inform(|s), consult(|s), ask(|s), instructs, engages, involve(|s)`,
  /** Followed by "from" and the sender, or for `requests`, the one who is asked. */
  takes: `receiv(e|es), get(|s), tak(e|es), consum(e|es), accept(|s), collect(|s), picks up, recebe, recibe`,
  requests: `request(|s)`,
  /** Followed by the receiver at once. */
  calls: `invok(e|es|ed|ing), spawn(|s|ed), launch(|es|ed), call(|s|ed), trigger(|s|ed), notif(y|ies), summon(|s), engage(|s),
    aciona(|r), invoca(|r), chama(|r), llama(|r) a, передает, делегирует, вызывает,
    (交|移交|转交|交接|委派|委托|分配|派发|提交|返回|反馈|传递|交付)给, 交由, 移交, 转交, 委派, 调用, 通知, 退回, 打回`,
  /** Preceded by the receiver. */
  follows: `(에게|에|로|으로|한테) (전달|위임|인계|넘|요청|반려|핸드오프), (に|へ) (引き継|渡|委譲|委任|依頼|差し戻|ハンドオフ)`,
});

export const LINKING_WORDS = new Vocabulary({
  to: `to, back to, para, ao, aos, al, au, vers`,
  from: `from, de, do, da, del, von`,
  by: `by, por, pelo, pela, par`,
  then: `then, followed by, depois, luego, despues, puis, dann, затем, 然后`,
  negation: `no, not, never, don t, doesn t, cannot, can t, won t, mustn t, shouldn t, without, avoid, nor, neither, instead of,
    rather than, forbidden, prohibited, anti pattern(|s), nao, nunca, sem, sin, jamais, pas, nicht, nie, kein, не, нельзя,
    不(得|要|能|可|允许), 禁止, 금지, 않, しない`,
  parallel: `parallel, independently, simultaneously, concurrently, paralelo, параллельно, 并行, 병렬, 並列`,
});

/** Words that put one agent's work before another's. */
export const ORDER_WORDS = new Vocabulary({
  to: `to, back to, para, ao, aos, al, au, vers`,
  then: `then, followed by, after that, afterwards, finally, depois, luego, despues, puis, dann, затем, 然后`,
  after: `after, once, upon, as soon as, apos, tras`,
  when: `when, whenever, if, on`,
  before: `before`,
});

export const CONDITIONS = new Vocabulary({
  /** Opens a condition or a limit. */
  opener: `(|only )(if|when|after|once), whenever, unless, until, upon, in case, as needed, at most, up to, no more than,
    max, maximum, on (failure|success|error|approval|rejection|pass|fail|timeout), se, si, quando, cuando, caso, wenn, falls,
    если, 如果, 若`,
  /** The result of a check, which is a condition by itself. */
  outcome: `yes, no, ok, pass(|ed|es), fail(|ed|s|ure|ures), approve(|d), reject(|ed), accepted, blocked, success, error(|s),
    (changes|fixes) (requested|needed), needs (changes|work|fixes|revision), (issues|bugs) found, retry, aprovado, reprovado,
    aprobado, rechazado, 通过, 不通过, 失败, 통과, 실패`,
});

/** Where work goes that is not a someone. */
export const PLACES = new Vocabulary({
  place: `done, end, start, stop, finish, complete(|d), merge(|d), deploy(|ed|ment), release, ship, production, prod, staging,
    main, master, ci, cd, pr, pull request, commit, push, git, git hub, git lab, jira, linear, slack, database, db, api, cache,
    queue, log(|s), memory, store, repo, repository, backlog, archive, close(|d), ready, review, approval, approved, plan, spec,
    prd, adr, code, test(|s), docs, report, output, input, result(|s), task(|s), issue(|s), ticket, request, response, feature,
    bug, fix, idea, design, implementation, loop, repeat, retry, next, none, n a, tbd, todo, pass, fail, yes, no, it, them, self,
    ledger, cluster, broker, browser, compiler, linter, alertmanager, docker, load balancer, buffer, folder, container, register, tracker, order, error, header, trigger, blocker, provider,
    blocked, branch, board, file, system, service, server, client, fim, fin, ende`,
});
