#include "ui/shell/manual.h"
#include "ui_manual.h"

#include "ui/widgets/look.h"

#include <QDir>
#include <QTextBlock>
#include <QTextTable>

namespace yendor::ui {
namespace {

QString chapterText(const QString& name)
{
    QFile file(QString(":/docs/%1.md").arg(name));
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

Manual::Manual(QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::Manual>()), m_chapters{"window", "amulets", "piety", "staff"}
{
    m_ui->setupUi(this);
    for (const QFileInfo& file : QDir(":/docs").entryInfoList()) {
        m_chapters << file.baseName();
    }
    m_chapters.removeDuplicates();
    QStringList titles;
    for (const QString& name : std::as_const(m_chapters)) {
        titles << chapterText(name).section(u'\n', 0, 0).mid(2);
    }
    m_ui->chapters->setChoices(titles);
    connect(m_ui->chapters, &ChipRow::chosen, this, [this](int index) { showChapter(m_chapters.at(index)); });
    connect(m_ui->text, &QTextBrowser::anchorClicked, this, &Manual::follow);
    resize(820, 680);
}

Manual::~Manual() = default;

void Manual::showChapter(const QString& name)
{
    const auto index = std::max(0, static_cast<int>(m_chapters.indexOf(name)));
    m_ui->chapters->setCurrent(index);
    m_ui->text->setMarkdown(chapterText(m_chapters.at(index)));
    dress();
    m_ui->text->setFocus();
}

void Manual::follow(const QUrl& link)
{
    if (const QString name = QFileInfo(link.path()).baseName(); link.isRelative() && m_chapters.contains(name)) {
        showChapter(name);
    }
    m_ui->text->scrollToAnchor(link.fragment());
}

/// Qt sets Markdown with no room round headings or in cells, and gives headings no anchors.
void Manual::dress()
{
    QTextDocument* document = m_ui->text->document();
    document->setDocumentMargin(space::padding);
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(space::padding);
            format.setBottomMargin(space::step);
            QTextCursor cursor(block);
            cursor.setBlockFormat(format);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({block.text().toLower().replace(u' ', u'-').remove(u'?')});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        }
    }
    for (QTextFrame* frame : document->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(space::tight);
            format.setCellSpacing(0);
            format.setBorderCollapse(true);
            format.setBorderBrush(lineColour(palette()));
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            table->setFormat(format);
        }
    }
}

} // namespace yendor::ui
