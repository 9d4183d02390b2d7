#include "ui/amulet/specimenform.h"
#include "ui_specimenform.h"

#include "core/words/amulet/identifycard.h"
#include "core/words/format.h"
#include "ui/amulet/choices.h"

#include <QHeaderView>

namespace yendor::ui::amuletpage {

SpecimenForm::SpecimenForm(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::AmuletSpecimenForm>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->found);
    m_ui->observations->table().setColumns({{tr("What you saw")}});
    m_ui->observations->horizontalHeader()->hide();
    m_ui->withdraw->attach(m_ui->observations);
    m_ui->withdraw->setEditable(false);

    connect(m_ui->remove, &QPushButton::clicked, this, &SpecimenForm::remove);
    connect(m_ui->entry, &QPushButton::clicked, this, [this] { emit linkActivated(entryLink(m_entry)); });
    connect(m_ui->more, &QPushButton::clicked, this, [this] {
        m_allTypes = !m_allTypes;
        showTypes();
    });
    connect(m_ui->results, &ChipRow::chosen, this, &SpecimenForm::takeResult);
    connect(m_ui->appearance, &QComboBox::activated, this, &SpecimenForm::changeAppearance);
    connect(m_ui->identity, &QComboBox::activated, this, &SpecimenForm::changeIdentity);
    connect(m_ui->origin, &QComboBox::activated, this, [this] {
        changeSpecimen(tr("change where an amulet came from"),
                       [this](Specimen& specimen) { specimen.origin = chosen<Origin>(m_ui->origin).value(); });
    });
    connect(m_ui->found, &QComboBox::activated, this, [this] {
        changeSpecimen(tr("change curse status"),
                       [this](Specimen& specimen) { specimen.found = chosen<Buc>(m_ui->found).value(); });
    });
    connect(m_ui->changed, &QComboBox::activated, this, [this] {
        changeSpecimen(tr("change curse status"),
                       [this](Specimen& specimen) { specimen.changedTo = chosen<Buc>(m_ui->changed); });
    });
    connect(m_ui->worn, &QCheckBox::clicked, this, [this](bool worn) {
        emit changeRequested(worn ? tr("put on an amulet") : tr("take off an amulet"),
                             [&](Board& board) { board.wear(worn ? m_focus.amulet : std::nullopt); });
    });
    connect(m_ui->sign, &QComboBox::currentIndexChanged, this, &SpecimenForm::followSign);
    connect(m_ui->record, &QPushButton::clicked, this, [this] {
        const Sign sign = chosen<Sign>(m_ui->sign).value();
        const Observation observation{sign, sign == Sign::StayedAwake ? m_ui->turns->value() : 0};
        changeSpecimen(tr("record an observation"), [&](Specimen& specimen) { specimen.record(observation); });
    });
    connect(m_ui->withdraw, &ListEditor::removeRequested, this, [this](const QList<int>& rows) {
        changeSpecimen(tr("withdraw an observation"), [&](Specimen& specimen) {
            for (const int row : rows) {
                specimen.observations.removeAt(row);
            }
        });
    });
}

SpecimenForm::~SpecimenForm() = default;

void SpecimenForm::display(const Focus& focus, const Board& board, const Deductions& deductions)
{
    m_focus = focus;
    const GameVersion version = deductions.ruleset.version;
    const Specimen specimen = focus.amulet ? board.amulets[*focus.amulet] : Specimen{focus.look};
    const IdentifyAdvice advice = identifyAdvice(focus, board, deductions);
    m_ui->subject->setText(focus.amulet               ? specimenName(specimen)
                           : advice.subject.isEmpty() ? lookTitle(focus.look, board)
                                                      : advice.subject);
    m_ui->answer->setAnswer(advice.tone, advice.headline, advice.details);
    m_ui->working->setLines(advice.working);
    showInputs(board, version);
    showObservations(specimen, deductions.chosen.clash, version);
    showOdds(advice);
    showTest(advice, version);

    const QList<Kind> ranked = m_odds.ranked();
    m_entry = ranked.isEmpty() ? std::nullopt : std::optional(ranked.first());
    if (advice.tone == Tone::Danger) {
        m_entry = Kind::Strangulation;
    } else if (focus.identity) {
        m_entry = board.identities[*focus.identity].kind;
    }
    m_ui->entry->setText(tr("Rea&d about %1").arg(m_entry ? shortName(*m_entry) : tr("amulets")));
}

void SpecimenForm::remove()
{
    const Focus focus = m_focus;
    emit changeRequested(tr("remove an amulet"), [&](Board& board) {
        if (focus.amulet) {
            board.amulets.removeAt(*focus.amulet);
        } else if (focus.identity) {
            board.identities.removeAt(*focus.identity);
        }
    });
}

void SpecimenForm::showOdds(const IdentifyAdvice& advice)
{
    QList<Risk> risks;
    m_odds = {};
    if (const auto& verdict = advice.verdict) {
        m_odds = verdict->odds;
        if (!verdict->specimen.worn && verdict->stance != Stance::Destroyed) {
            for (const auto& [label, chance, tone] : riskParts(verdict->outcomes)) {
                risks << Risk{label, chance, tone};
            }
        }
    }
    m_ui->risks->setRisks(risks);
    m_ui->risks->setVisible(m_ui->risks->risks().size() > 1); // the verdict has said what is certain
    showTypes();
}

void SpecimenForm::showTypes()
{
    constexpr qsizetype few = 4;
    const QList<Kind> ranked = m_odds.ranked();
    QList<Bar> bars;
    for (const Kind kind : ranked.mid(0, m_allTypes ? -1 : few)) {
        bars << Bar{.label = listName(kind), .share = m_odds[kind], .figure = format::percent(m_odds[kind], 0)};
    }
    m_ui->likeliest->setBars(bars);
    m_ui->types->setVisible(ranked.size() > 1);
    m_ui->more->setVisible(ranked.size() > few);
    m_ui->more->setText(m_allTypes ? tr("Fewer") : tr("%1 more").arg(ranked.size() - few));
}

void SpecimenForm::showTest(const IdentifyAdvice& advice, GameVersion version)
{
    m_results = advice.verdict && m_focus.amulet ? nextResults(*advice.verdict, version) : QList<TestResult>();
    QStringList names;
    for (const TestResult& result : std::as_const(m_results)) {
        names << resultName(result);
    }
    m_ui->results->setChoices(names.isEmpty() ? names : names + QStringList{tr("Other…")});
    m_ui->results->setHidden(names.isEmpty());
    m_ui->test->setText(advice.test);
    m_ui->method->setText(advice.method);
    m_ui->next->setVisible(m_focus.amulet && !advice.test.isEmpty());
}

void SpecimenForm::takeResult(int index)
{
    if (const auto amulet = m_focus.amulet; amulet && index < m_results.size()) {
        const TestResult result = m_results[index];
        emit changeRequested(tr("record a test"), [&](Board& board) { recordResult(board, *amulet, result); });
    } else {
        m_ui->seen->setOpen(true);
        m_ui->sign->setFocus();
    }
}

void SpecimenForm::showInputs(const Board& board, GameVersion version)
{
    const Focus& focus = m_focus;
    const Specimen specimen = focus.amulet ? board.amulets[*focus.amulet] : Specimen{focus.look};
    const auto identity = focus.identity ? board.identities[*focus.identity].kind : board.identityOf(focus.look);

    const auto statusTitle = [](Buc buc) {
        return buc == Buc::Unknown ? tr("Not tested") : tr("Found %1").arg(statusName(buc));
    };
    const auto changeTitle = [](Buc buc) { return tr("Now %1").arg(statusName(buc)); };
    QList<Origin> origins = everyValue<Origin>();
    origins.removeIf([version](Origin origin) { return !exists(origin, version); });
    // An identity takes its type along, and must not push out another's.
    QList<Appearance> appearances = appearancesOf(version);
    if (identity && (focus.identity || !focus.look.appearance)) {
        appearances.removeIf(
            [&](Appearance other) { return other != focus.look.appearance && board.identityOf({other}); });
    }
    const QList<Sign> signs = signsToOffer(version);
    const auto sign = chosen<Sign>(m_ui->sign);

    offerChoices(m_ui->appearance, appearances, appearanceName, focus.look.appearance,
                 focus.look.appearance ? QString() : tr("Hidden"));
    offerChoices(m_ui->origin, origins, originName, specimen.origin);
    offerChoices(m_ui->found, everyValue<Buc>(), statusTitle, specimen.found);
    offerChoices(m_ui->changed, everyValue<Buc>(), changeTitle, specimen.changedTo, tr("Unchanged"));
    offerChoices(m_ui->identity, ordinaryKinds(version), listName, identity, tr("Not identified"));
    offerChoices(m_ui->sign, signs, signName, sign && signs.contains(*sign) ? sign : std::nullopt);
    for (const QComboBox* box : {m_ui->identity, m_ui->sign}) {
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 2 * fontMetrics().height());
    }

    m_ui->worn->setChecked(specimen.worn);
    m_ui->basics->setVisible(focus.amulet.has_value());
    m_ui->changed->setEnabled(focus.amulet.has_value());
    m_ui->appearance->setEnabled(focus.amulet || focus.identity);
    m_ui->remove->setVisible(focus.amulet || focus.identity);
}

void SpecimenForm::showObservations(const Specimen& specimen, const QList<Clue>& clash, GameVersion version)
{
    const QList<Sign> signs = signsToOffer(version);
    QList<TableModel::Row> rows;
    for (const Observation observation : specimen.observations) {
        const bool clashes = std::ranges::any_of(clash, [&](const Clue& clue) {
            return clue.source == Clue::Source::Observation && clue.index == m_focus.amulet
                   && clue.observation == observation;
        });
        rows << TableModel::Row{{.text = observationText(observation),
                                 .tone = clashes ? Tone::Warning : Tone::Neutral,
                                 .muted = !signs.contains(observation.sign)}};
    }
    m_ui->observations->table().setRows(rows);
    m_ui->observations->setHidden(rows.isEmpty());
    m_ui->withdraw->setHidden(rows.isEmpty());
    m_ui->seen->setVisible(m_focus.amulet.has_value());
    m_ui->seen->setTitle(rows.isEmpty() ? tr("Record something you saw") : tr("Seen so far (%1)").arg(rows.size()));
}

void SpecimenForm::changeSpecimen(const QString& name, const std::function<void(Specimen&)>& change)
{
    if (const auto index = m_focus.amulet) {
        emit changeRequested(name, [&](Board& board) { change(board.amulets[*index]); });
    }
}

void SpecimenForm::changeAppearance()
{
    const Focus focus = m_focus;
    if (const auto appearance = chosen<Appearance>(m_ui->appearance);
        appearance && appearance != focus.look.appearance) {
        emit changeRequested(tr("change an appearance"), [&](Board& board) {
            if (focus.identity) {
                board.identities[*focus.identity].look = {appearance};
            } else {
                board.setAppearance(focus.amulet.value(), *appearance);
            }
        });
    }
}

void SpecimenForm::changeIdentity()
{
    const Focus focus = m_focus;
    const auto kind = chosen<Kind>(m_ui->identity);
    emit changeRequested(kind ? tr("mark as %1").arg(keyOf(*kind)) : tr("mark as not identified"), [&](Board& board) {
        if (focus.identity && kind) {
            board.identities[*focus.identity].kind = *kind;
        } else if (focus.identity) {
            board.identities.removeAt(*focus.identity);
        } else if (kind) {
            board.identify(focus.look, *kind);
        } else {
            board.unidentify(focus.look);
        }
    });
}

void SpecimenForm::followSign()
{
    m_ui->turns->setVisible(chosen<Sign>(m_ui->sign) == Sign::StayedAwake);
}

} // namespace yendor::ui::amuletpage
