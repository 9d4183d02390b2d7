#include "ui/piety/plannerpage.h"
#include "ui_plannerpage.h"

#include "core/words/piety/planadvice.h"
#include "core/words/piety/prayeradvice.h"
#include "ui/piety/fields.h"
#include "ui/piety/ledgerpage.h"
#include "ui/piety/scope.h"

#include <QtConcurrentRun>

namespace yendor::ui::pietypage {
namespace {

/// The one line by which the player can tell that the step went as planned.
QString expectedText(const PlanStep& step, const PlanRequest& request)
{
    if (step.effects == QList{Effect::Piety}) {
        return expectedBandText(step.piety, request.hero.god(), request.rules);
    }
    if (step.messages.isEmpty() && step.effects.contains(Effect::Timeout) && !step.effects.contains(Effect::Record)
        && !step.effects.contains(Effect::Anger)) {
        return Text::tr("Go on if hopeful.");
    }
    const auto result = std::ranges::find_if(step.messages, isOwnAltarResult, &Message::cue);
    return messagesText(result == step.messages.end() ? step.messages : Messages{*result}, request.rules);
}

TableModel::Row stepCells(qsizetype index, const PlanStep& step, bool openEnded, const PlanRequest& request)
{
    QStringList effects;
    for (const Effect effect : step.effects) {
        effects << wordsFor(effect).name;
    }
    return {{.text = format::number(index + 1), .muted = true},
            {.text = offeringName(step.offering),
             .toolTip = Text::tr("Value %1").arg(format::range(step.value)),
             .bold = true},
            {effects.join(Text::tr(" or "))},
            rangeCell(step.piety),
            {.text = (stepNote(step, openEnded) + u' ' + expectedText(step, request)).trimmed(),
             .tone = step.goesStale || step.goldToDrop > 0 ? Tone::Warning : Tone::Neutral}};
}

/// A plan stands the hero on their own altar, so the ledger must too.
void goToOwnAltar(Ledger& ledger, const State& hero)
{
    if (!hero.onOwnAltar()) {
        ledger.append({hero.rowTurn(), Move{{altarOf(hero.alignment)}}});
    }
}

} // namespace

PlannerPage::PlannerPage(GameDocument& document, QWidget* parent)
    : PietyPage(document, parent), m_ui(std::make_unique<Ui::PietyPlannerPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->pack);
    for (const Goal goal : valuesOf<Goal>()) {
        m_ui->goal->addItem(goalName(goal));
    }
    m_ui->steps->table().setColumns({{tr("#"), Qt::AlignRight},
                                     {tr("Offer")},
                                     {tr("Pays for")},
                                     {tr("Piety"), Qt::AlignRight, tr("After the step")},
                                     {tr("Expect")}});
    connectTurn(m_ui->turn);

    connect(m_ui->goal, &QComboBox::currentIndexChanged, this, [this] {
        editLedger(tr("change the goal"), [this](Ledger& edited) { edited.goal = chosenIn<Goal>(m_ui->goal); });
    });
    connect(m_ui->level, &QSpinBox::valueChanged, this, [this](int level) {
        editLedger(
            tr("set the level"), [&](Ledger& edited) { edited.setLevel(level, m_wanted.hero.rowTurn()); },
            "piety.level");
    });
    connect(m_ui->pack, &PackPanel::changeRequested, this,
            [this](const QString& name, const PackPanel::Change& change, const QString& key) {
                editLedger(
                    name, [&](Ledger& edited) { change(edited.pack); }, key.isEmpty() ? key : "piety.pack." + key);
            });
    connect(m_ui->move, &QPushButton::clicked, this, &PlannerPage::moveSteps);
    connect(m_ui->record, &QPushButton::clicked, this, &PlannerPage::recordFirstStep);
    connect(&m_planning, &QFutureWatcherBase::finished, this, [this] {
        m_shown = m_planning.result();
        catchUp();
    });
}

PlannerPage::~PlannerPage() = default;

void PlannerPage::refresh()
{
    const Replay& replayed = derived().piety();
    const State hero = replayed.now.summary();
    choose(m_ui->goal, ledger().goal);
    m_ui->level->setValue(static_cast<int>(hero.level.least));
    showTurn(m_ui->turn, replayed);
    m_ui->pack->showPack(ledger().pack, hero, rules());
    m_wanted = planRequest(ledger(), hero, rules());
    catchUp();
}

void PlannerPage::catchUp()
{
    m_ui->busy->setHidden(isUpToDate());
    if (isUpToDate()) {
        showPlan();
    } else if (!m_planning.isRunning()) {
        m_planning.setFuture(QtConcurrent::run([request = m_wanted] {
            PlanRequest other = request;
            other.rules = otherRules(request.rules);
            return Planned{request, plan(request), plan(other)};
        }));
    }
}

void PlannerPage::showPlan()
{
    const auto& [request, best, other] = *m_shown;
    Advice advice = planAdvice(request, best, other);
    m_ui->answer->setAnswer(advice);
    QList<TableModel::Row> rows;
    for (const PlanStep& step : best.steps) {
        rows << stepCells(rows.size(), step, best.openEnded, request);
    }
    m_ui->steps->table().setRows(rows);
    m_ui->leftOver->setText(leftOverText(best));
    m_ui->leftOver->setHidden(m_ui->leftOver->text().isEmpty());
    m_ui->working->setLines(planWorking(request, best));

    const bool stepByStep = best.openEnded && !best.steps.isEmpty();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_ui->replyLabel, m_ui->reply, m_ui->record}) {
        widget->setVisible(stepByStep);
    }
    m_ui->move->setHidden(stepByStep);
    m_ui->move->setEnabled(!best.steps.isEmpty());
    if (stepByStep) {
        State hero = request.hero;
        hero.place = {altarOf(hero.alignment)};
        m_ui->reply->showReplies(Tracker(Knowledge(hero), request.rules), rowFor(best.steps.first()));
    }
}

Row PlannerPage::rowFor(const PlanStep& step) const
{
    return {m_wanted.hero.rowTurn(), Offer{step.offering}};
}

bool PlannerPage::hasSteps() const
{
    return isUpToDate() && !m_shown->plan.steps.isEmpty();
}

void PlannerPage::moveSteps()
{
    const auto addSteps = [this](Ledger& edited) {
        goToOwnAltar(edited, m_wanted.hero);
        for (const PlanStep& step : std::as_const(m_shown->plan.steps)) {
            edited.append(rowFor(step));
        }
    };
    if (hasSteps() && !m_shown->plan.openEnded && editLedger(tr("move the plan to the ledger"), addSteps)) {
        emit linkActivated({pages::ledger, LedgerPage::lastRow});
    }
}

void PlannerPage::recordFirstStep()
{
    if (!hasSteps() || !m_shown->plan.openEnded) {
        return;
    }
    Row row = rowFor(m_shown->plan.steps.first());
    row.seen = m_ui->reply->reply();
    editLedger(tr("record an offering"), [&](Ledger& edited) {
        goToOwnAltar(edited, m_wanted.hero);
        edited.append(row);
    });
}

} // namespace yendor::ui::pietypage
