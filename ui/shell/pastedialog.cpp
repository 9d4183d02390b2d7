#include "ui/shell/pastedialog.h"
#include "ui_pastedialog.h"

#include "core/common/inputerror.h"
#include "core/words/format.h"
#include "ui/shell/gamedocument.h"
#include "ui/widgets/textsafety.h"

#include <QGroupBox>
#include <QPushButton>

namespace yendor::ui {

PasteDialog::PasteDialog(GameDocument& document, const QStringList& lines,
                         std::vector<std::unique_ptr<Findings>> findings, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PasteDialog>()), m_document(document)
{
    m_ui->setupUi(this);
    m_ui->problem->setCompact(true);
    for (auto& found : findings) {
        auto* box = new QGroupBox(withoutMnemonics(found->title()));
        m_ui->findings->addWidget(box);
        m_findings << found.get();
        (new QVBoxLayout(box))->addWidget(found.release());
    }
    showIgnored(lines);

    QPushButton* add = m_ui->buttons->button(QDialogButtonBox::Ok);
    add->setText(tr("Add to Game"));
    add->setDefault(true);
    add->setFocus();
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &PasteDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &PasteDialog::reject);
    resize(QSize(820, 560).boundedTo(parent ? parent->window()->size() - QSize(40, 40) : maximumSize()));
}

PasteDialog::~PasteDialog() = default;

void PasteDialog::accept()
{
    Game game = m_document.game();
    QStringList titles;
    try {
        for (const Findings* found : std::as_const(m_findings)) {
            found->applyTo(game);
            titles << found->title();
        }
    } catch (const InputError& error) {
        m_ui->problem->setAnswer(Tone::Warning, tr("Nothing was added."), {error.message()});
        m_ui->problem->show();
        return;
    }
    const bool changed = m_document.edit(tr("paste game text"), [&](Game& edited) { edited = game; });
    const Findings* largest =
        std::ranges::max(m_findings, {}, [](const Findings* found) { return found->usedLines().size(); });
    QDialog::accept();
    emit applied(largest->destination(),
                 changed ? tr("Added. %1.").arg(titles.join("; ")) : tr("That text held nothing new."));
}

void PasteDialog::showIgnored(const QStringList& lines)
{
    constexpr qsizetype mostListed = 500;
    constexpr qsizetype longestListed = 160;
    QSet<qsizetype> used;
    for (const Findings* found : std::as_const(m_findings)) {
        used += found->usedLines();
    }
    QStringList listed;
    qsizetype count = 0;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (!used.contains(index) && !QStringView(lines[index]).trimmed().isEmpty() && ++count <= mostListed) {
            listed << tr("%1: %2").arg(format::number(index + 1), lines[index].simplified().left(longestListed));
        }
    }
    if (count > mostListed) {
        listed << tr("and %1 more").arg(format::number(count - mostListed));
    }
    m_ui->ignored->setTitle(format::counted(count, tr("line ignored"), tr("lines ignored")));
    m_ui->ignored->setLines(listed);
}

} // namespace yendor::ui
