#include "ui/amulet/specimenform.h"
#include "ui_specimenform.h"

#include "core/words/format.h"
#include "ui/amulet/choices.h"

namespace yendor::ui::amuletpage {

SpecimenForm::SpecimenForm(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::AmuletSpecimenForm>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->found);
    m_ui->observations->table().setColumns({{tr("What you saw")}});
    m_ui->withdraw->attach(m_ui->observations);
    m_ui->withdraw->setMovable(false);
    m_ui->withdraw->setEditable(false);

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

void SpecimenForm::display(const Focus& focus, const Board& board, const QList<Clue>& clash, Version version)
{
    m_focus = focus;
    const Specimen specimen = focus.amulet ? board.amulets[*focus.amulet] : Specimen{focus.look};
    const auto identity = focus.identity ? board.identities[*focus.identity].kind : board.identityOf(focus.look);

    const auto statusTitle = [](Buc buc) { return format::capitalised(statusName(buc)); };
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
    for (const QComboBox* box : {m_ui->origin, m_ui->identity, m_ui->sign}) {
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 2 * fontMetrics().height());
    }

    QList<TableModel::Row> rows;
    for (const Observation observation : specimen.observations) {
        const bool clashes = std::ranges::any_of(clash, [&](const Clue& clue) {
            return clue.source == Clue::Source::Observation && clue.index == focus.amulet
                   && clue.observation == observation;
        });
        rows << TableModel::Row{{.text = observationText(observation),
                                 .tone = clashes ? Tone::Warning : Tone::Neutral,
                                 .muted = !signs.contains(observation.sign)}};
    }
    m_ui->observations->table().setRows(rows);

    m_ui->worn->setChecked(specimen.worn);
    m_ui->appearance->setEnabled(focus.amulet || focus.identity);
    for (QWidget* input :
         QList<QWidget*>{m_ui->origin, m_ui->found, m_ui->changed, m_ui->worn, m_ui->recorder, m_ui->observations}) {
        input->setEnabled(focus.amulet.has_value());
    }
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
