// Worksheets and their answer keys. Everything from `paper` is a string, and is shown as it is.
#let paper = json(bytes(sys.inputs.content))
#let grey = luma(90)
#let rule = 0.5pt + luma(170)

#set document(title: paper.title)
#set text(font: sys.inputs.font, size: 11pt, region: "gb")
#set page(paper: "a4", margin: (x: 18mm, top: 18mm, bottom: 20mm))
#show heading.where(level: 1): set text(size: 17pt)
#show heading.where(level: 2): set text(size: 12pt)
#show heading.where(level: 3): set text(size: 10pt)
// A name with no spaces may be longer than a line.
#show regex("[^\\s\\u{200b}]{31,}"): long => long.text.clusters().chunks(10).map(array.join).join(sym.zws)

// Pages that begin on a new sheet of paper, also when they are printed on both sides.
#let part(label, body) = {
  pagebreak(weak: true, to: "odd")
  set page(footer: context text(9pt, grey)[#label #h(1fr) #counter(page).display()])
  counter(page).update(1)
  body
}

#let named(kind, sheet) = (paper.title, kind, ..sheet.variant).join(" · ")

#let given(sheet) = {
  let rows(records) = table(
    columns: (auto,) * (sheet.headings.len() - 1) + (1fr,),
    stroke: (_, y) => (bottom: rule),
    inset: (x: 5pt, y: 4.5pt),
    table.header(..sheet.headings.map(strong)),
    ..records.flatten(),
  )
  let blocks = sheet.records.chunks(calc.ceil(sheet.records.len() / sheet.blocks))
  grid(columns: (1fr,) * blocks.len(), gutter: 8mm, ..blocks.map(rows))
  par(sheet.settings.map(((label, value)) => box[#label: *#value*]).join(h(2em)))
  v(2mm)
}

#let prompt(number, task) = block(sticky: true, grid(
  columns: (7mm, 1fr),
  strong[#(number + 1).], strong(task.prompt),
))

#let questions(sheet) = part(named("Worksheet", sheet), {
  heading(named("Worksheet", sheet))
  v(5mm)
  grid(columns: (3fr, 1fr), gutter: 6mm, ..("Name", "Date").map(label => [
    #label #box(width: 1fr, line(length: 100%, stroke: rule))
  ]))
  v(2mm)
  given(sheet)
  // Every task gets the same room, so that the room says nothing about the answer.
  for (number, task) in sheet.tasks.enumerate() {
    block(breakable: false, above: 5mm, {
      prompt(number, task)
      block(height: 62mm)
    })
    v(1fr)
  }
})

#let answer(task) = {
  let lines = task.answer.map(((indent, words)) => pad(left: indent * 0.6em, words))
  let columns = lines.chunks(calc.ceil(lines.len() / task.blocks))
  pad(left: 7mm, grid(
    columns: (1fr,) * columns.len(),
    gutter: 4mm,
    ..columns.map(column => stack(spacing: 0.65em, ..column)),
  ))
}

#let key(sheet) = part(named("Answer key", sheet), {
  heading(named("Answer key", sheet))
  if sheet.point != "" { par(sheet.point) }
  given(sheet)
  for (number, task) in sheet.tasks.enumerate() {
    v(2mm)
    prompt(number, task)
    answer(task)
  }
  v(2mm)
  heading(level: 2)[Worked solution, by #sheet.step_size]
  set text(9.5pt)
  for chapter in sheet.solution {
    heading(level: 3, outlined: false, chapter.title)
    for (kind, words, detail, depth) in chapter.steps {
      let body = if kind == "step" [#words #text(grey, detail)] else { text(grey)[(#words.)] }
      block(spacing: 0.75em, inset: (left: calc.min(depth, 8) * 4mm), par(leading: 0.45em, body))
    }
    if chapter.svg != "" {
      image(bytes(chapter.svg), format: "svg", height: 68mm, alt: "The end of " + chapter.title)
    }
  }
})

#if paper.questions { paper.sheets.map(questions).join() }
#if paper.key { paper.sheets.map(key).join() }
